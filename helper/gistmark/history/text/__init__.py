"""From wikitext to the sentences and facts that a reader sees, and how two texts differ in them."""
