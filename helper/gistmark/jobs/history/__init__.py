"""The jobs on the history of an article."""
