"""A wiki article's revisions, from an XML export or from the wiki's API through a cache."""
