"""A summary as terminal text, Markdown or a page."""
