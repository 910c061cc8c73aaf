"""Runs one of the paper's three methods over all scopes."""

from gistmark.history import baselines, supergrams
from gistmark.history.deltas import Delta, Deltas
from gistmark.history.lexicon import Lexicon
from gistmark.history.phrases import Cutter
from gistmark.history.scopes import Stretch, edge_delta
from gistmark.history.texts import Texts
from gistmark.history.tree import Tree
from gistmark.history.wording import Phrase


def paper_phrases(
    method: str, scopes: list[Stretch], texts: Texts, tree: Tree, deltas: Deltas, lexicon: Lexicon
) -> dict[int, list[Phrase]]:
    """By position. The paper's methods work a scope at a time, on the deltas along the tree's edges."""
    if method == "lda-revisions":
        known = [[at for at in scope.positions if texts.known[at]] for scope in scopes]
        known = [positions for positions in known if positions]
        versions = [[texts.versions[at] for at in positions] for positions in known]
        found = baselines.lda_on_revisions(versions, texts, lexicon)
        return {positions[-1]: phrases for positions, phrases in zip(known, found, strict=True)}

    edges: list[dict[int, Delta]] = [
        {at: delta for at in scope.positions if (delta := edge_delta(at, texts, tree, deltas)) and delta.size}
        for scope in scopes
    ]
    scope_deltas = [list(scope.values()) for scope in edges]
    if method == "tfidf-deltas":
        labelled = baselines.tfidf_on_deltas(scope_deltas, lexicon)
    else:
        cutter = Cutter(lexicon)
        labelled = [supergrams.label_scope(own, lexicon, cutter) for own in scope_deltas]
    return {
        at: phrases
        for scope, found_in_scope in zip(edges, labelled, strict=True)
        for at, phrases in zip(scope, found_in_scope, strict=True)
    }
