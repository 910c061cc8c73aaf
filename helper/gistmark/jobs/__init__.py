"""From a source to a summary: the one path that every interface calls."""
