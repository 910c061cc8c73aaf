"""How revisions relate to each other: the tree, the reverts and the scopes."""
