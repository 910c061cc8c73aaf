"""The default method, which labels an edit in short phrases as they were written."""
