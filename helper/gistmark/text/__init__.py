"""Words, stems, stop words and language."""
