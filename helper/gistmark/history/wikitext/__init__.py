"""From lines of wikitext to the sentences and facts that a reader sees."""
