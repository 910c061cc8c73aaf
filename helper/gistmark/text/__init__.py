"""Words, sentences, stems, stop words, language and abuse."""
