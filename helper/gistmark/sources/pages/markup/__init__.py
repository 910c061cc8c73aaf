"""Stage 1: HTML or a captured tree becomes a pruned and indexed document."""
