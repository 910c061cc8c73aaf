"""What one edit changes: its words and facts, or else its plain kind."""
