"""Khabiri, Caverlee and Hsu, "Summarizing User-Contributed Comments" (2011), and its baselines."""
