"""The second stage: which comments say the same thing, and the sentence that says it."""
