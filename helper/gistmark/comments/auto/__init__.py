"""The default method: score the comments, find their points, and pick for both."""
