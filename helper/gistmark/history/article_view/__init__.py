"""Who wrote the text of an article as a wiki renders it."""
