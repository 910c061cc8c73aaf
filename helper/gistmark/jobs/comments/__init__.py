"""The jobs on comments."""
