"""Matches text as a wiki renders it to the text that we derive from wikitext."""
