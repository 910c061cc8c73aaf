"""The net change of a period, and which of its edits need checking."""
