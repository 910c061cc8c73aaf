"""What a whole period comes down to: its topics, its top labels and its edit wars."""
