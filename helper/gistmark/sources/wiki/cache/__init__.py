"""The revision cache: what has been read of each article, in memory and on disk."""
