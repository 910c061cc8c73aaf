"""Each module has `score(corpus, rows)`: how well each row of one cluster stands for it, higher being better."""
