"""Where text came from and what became of it."""
