"""The overview of a period: its topics, its top labels and its edit wars."""
