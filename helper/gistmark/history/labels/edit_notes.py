"""The section that an edit touched, and its editor's summary as the wiki shows it."""

import re
from collections.abc import Sequence

from gistmark.history.article import SECTION_MARK
from gistmark.history.labels.folding.folding import Folding
from gistmark.history.labels.phrase import Phrase
from gistmark.history.summary import Row
from gistmark.history.text.links import internal_link_texts
from gistmark.history.text.texts import Texts

# Links to editors and policies, ids and addresses that undo tools add. The editor did not write them.
_ROUTINE = re.compile(r"\[\[[^\[\]|:]*+:[^\[\]]*+\]\]|\b\d[\d.]{6,}")
_LEAST_SIMILARITY = 0.5  # An edit that wipes or restores most of a page has no one section.


def add_notes(row: Row, at: int, phrases: Sequence[Phrase], texts: Texts, folding: Folding) -> None:
    """Set a row's section and summary. A heading that would be folded is left out."""
    is_local = (row.similarity or 0) >= _LEAST_SIMILARITY and row.kind != "blanking"
    if is_local and row.detail not in ("categories", "languages"):
        section = _section(at, phrases, texts)
        row.section = None if section and folding.folds(section) else section
    if summary := texts.revisions[at].summary:
        typed = SECTION_MARK.sub(" ", summary)
        row.summary = " ".join(internal_link_texts(typed).split()) or None
        row.summary_folded = bool(row.summary) and folding.folds_summary(_ROUTINE.sub("", typed), at, phrases)


def _section(at: int, phrases: Sequence[Phrase], texts: Texts) -> str | None:
    """That of the edit's first label, or else of its first changed line."""
    old, new = texts.before(at), texts.versions[at]
    removed, added = texts.nonblank_edit(at)
    for line in [*(phrase.line for phrase in phrases), *added[:1], *removed[:1]]:
        if line in added or line in removed:
            return texts.section_of(line, new if line in added else old)
    return None
