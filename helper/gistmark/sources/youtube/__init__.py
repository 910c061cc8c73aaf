"""A video's comments, through the JSON interface that YouTube's own page uses."""
