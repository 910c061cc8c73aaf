"""Themes, rankers and selection. No input or output."""
