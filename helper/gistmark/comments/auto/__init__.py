"""The default method: merge copies, find themes, score, screen, and pick for coverage."""
