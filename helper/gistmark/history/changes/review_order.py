"""Orders the changes to check by how often editors have undone changes like them.

The weights are a logistic regression, fitted by tests/bench/fit_review_order.py.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import get_args

from gistmark.history.article import SECTION_MARK
from gistmark.history.changes.period import EARLIER_REVISIONS
from gistmark.history.changes.review import ChangeToCheck
from gistmark.history.changes.summary import Reason
from gistmark.history.labels.folding.trust import is_anonymous
from gistmark.history.lineage.lineage import Lineage

WEIGHTS_FILE = Path(__file__).with_name("review_weights.json")
# Large edits are undone more often, but nobody overlooks them. So the fitted odds are divided by the edit's words to
# this power, chosen as about the largest that keeps the order ahead of "newcomers first" on edits of every size.
_PREFERENCE_FOR_SMALL = 0.4


def score(features: dict[str, float], weights: dict[str, float]) -> float:
    log_odds = sum(weights[name] * value for name, value in features.items())
    return log_odds - _PREFERENCE_FOR_SMALL * features.get("words in edit", 0)


class ReviewOrder:
    def __init__(self, lineage: Lineage) -> None:
        self._lineage = lineage
        self._texts = lineage.texts
        self._of_edit = cache(self._edit_features)

    def ranked(self, candidates: list[ChangeToCheck]) -> list[ChangeToCheck]:
        weights = json.loads(WEIGHTS_FILE.read_bytes())
        return sorted(candidates, key=lambda one: (score(self.features(one), weights), one.at), reverse=True)

    def features(self, candidate: ChangeToCheck) -> dict[str, float]:
        """An unknown edit gets neutral features, so it ranks as an ordinary one."""
        comparison = candidate.comparison
        steps = [comparison.words(one) for one in candidate.replacements]
        words = sum(len(old) + len(new) for old, new in steps)
        features: dict[str, float] = {reason: reason in candidate.reasons for reason in get_args(Reason)}
        features |= {
            "words in sentence": math.log1p(words),
            "only inserts": bool(steps) and not any(old for old, _ in steps),
            "only deletes": bool(steps) and not any(new for _, new in steps),
            "whole sentence": not all(comparison.pair),
            "adds a reference": candidate.net.base == candidate.at - 1 and bool(candidate.net.new_references),
            "value": any(one.field is not None for one in comparison.pair.new),
        }
        return features | (self._of_edit(candidate.at) if self._texts.follows(candidate.at) else {})

    def _edit_features(self, at: int) -> dict[str, float]:
        texts = self._texts
        revision, change = texts.revisions[at], self._lineage.edit(at)
        earlier = texts.revisions[max(at - EARLIER_REVISIONS, 0) : at]
        own = [one for one in earlier if one.user == revision.user]
        return {
            "anonymous": is_anonymous(revision.user or ""),
            "bot": revision.bot,
            "newcomer": not any(one.time[:10] < revision.time[:10] for one in own),
            "earlier edits": math.log1p(len(own)),
            "no summary": not SECTION_MARK.sub("", revision.summary or "").strip(),
            "words in edit": math.log1p(len(change.added) + len(change.removed)),
        }
