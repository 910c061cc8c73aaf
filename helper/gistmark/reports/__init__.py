"""Summaries written out for people: in the terminal, as a digest, and as HTML."""
