"""Tracks when each word was added and removed, and by whom."""
