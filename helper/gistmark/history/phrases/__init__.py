"""The default method, which words an edit in short phrases as they were written."""
