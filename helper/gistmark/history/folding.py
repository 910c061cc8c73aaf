"""Which labels stay folded until clicked, so that no label republishes vandalism.

No list knows every name or insult. So text that the editors threw out is shown only if it reads like the article.
"""

import re
from functools import cache

from gistmark.history.lexicon import Lexicon
from gistmark.history.matching import key
from gistmark.history.summary import Label
from gistmark.text.abuse import abusive, has_contact, hateful

_SHORT_LIFE = 3 * 24 * 3600
_SENTENCE_WORDS = 8
_FAMILIAR_SHARE = 0.6
_CHATTER = re.compile(r"\b(?:i|im|my|u|ur|you|your|lol|hi|hey|haha\w*)\b|!!|(\w)\1\1\1", re.IGNORECASE)


class Folder:
    def __init__(self, lexicon: Lexicon, vocabulary: set[str]) -> None:
        """`vocabulary` holds the words that the article has lastingly used."""
        self._lexicon = lexicon
        self._vocabulary = vocabulary
        self._is_familiar = cache(lambda word: vocabulary.issuperset(key(word).split()))
        self._offends = cache(lambda text: abusive(text, lexicon.language) or has_contact(text))
        self._is_hateful = cache(lambda text: hateful(text, lexicon.language))

    def folds(self, label: Label, rejected: bool, accepted: bool) -> bool:
        """`rejected`: the label's text came with an edit that was reverted. `accepted`: it has stood for long."""
        shown = [text for text in (label.context, label.replaces) if text]
        if not label.context or label.text not in label.context:
            shown.append(label.text)
        if accepted:
            return label.replaces is not None and self._offends(label.replaces)
        if any(map(self._offends, shown)):
            return True
        short_lived = label.lived is not None and label.lived < _SHORT_LIFE
        if rejected or (short_lived and label.fate != "surviving"):
            return any(map(self.is_strange, shown))
        return label.fate != "surviving" and _CHATTER.search(label.text) is not None

    def is_strange(self, text: str) -> bool:
        """Whether a text may hold a name or a message, to judge by the words that the article never uses."""
        telling = [word for word in self._lexicon.split(text) if self._lexicon.weight(word) and not word[0].isdigit()]
        strange = [word for word in telling if not self._is_familiar(word)]
        if _CHATTER.search(text):
            return True
        if not strange:
            return False
        is_sentence = len(telling) >= _SENTENCE_WORDS and text[0].isupper() and text.endswith(".")
        if not is_sentence or len(strange) > len(telling) * (1 - _FAMILIAR_SHARE):
            return True
        return any(not word.islower() or word not in self._lexicon.frequencies for word in strange)
