"""Stage 2, on a known site: its rule in sites.json finds the posts."""
