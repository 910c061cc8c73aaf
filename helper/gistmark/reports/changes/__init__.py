"""A period's changes, written out for people."""
