"""Stage 3: posts become comments, and the page around them describes the thread."""
