"""Runs one of the paper's methods. They work a scope at a time, on the deltas along the tree's edges."""

from gistmark.history.changes.deltas import Delta
from gistmark.history.paper import baselines, supergrams
from gistmark.history.phrases.cutting import Cutter
from gistmark.history.phrases.phrase import Phrase
from gistmark.history.scopes import Stretch, edge_delta
from gistmark.history.structure import Structure


def paper_phrases(method: str, structure: Structure) -> list[list[Phrase]]:
    """By position."""
    found = _from_revisions(structure) if method == "lda-revisions" else _from_deltas(method, structure)
    return [found.get(at, []) for at in structure.texts.positions]


def _from_revisions(structure: Structure) -> dict[int, list[Phrase]]:
    """This baseline knows no single edit, so a scope's words go to its last revision."""
    texts = structure.texts
    known = [
        positions for scope in structure.scopes if (positions := [at for at in scope.positions if texts.known[at]])
    ]
    versions = [[texts.versions[at] for at in positions] for positions in known]
    labelled = baselines.lda_on_revisions(versions, texts, structure.lexicon)
    return {positions[-1]: phrases for positions, phrases in zip(known, labelled, strict=True)}


def _from_deltas(method: str, structure: Structure) -> dict[int, list[Phrase]]:
    edges = [_edges(scope, structure) for scope in structure.scopes]
    deltas = [list(scope.values()) for scope in edges]
    if method == "tfidf-deltas":
        labelled = baselines.tfidf_on_deltas(deltas, structure.lexicon)
    else:
        cutter = Cutter(structure.lexicon)
        labelled = [supergrams.label_scope(own, structure.lexicon, cutter) for own in deltas]
    return {at: own for scope, found in zip(edges, labelled, strict=True) for at, own in zip(scope, found, strict=True)}


def _edges(scope: Stretch, structure: Structure) -> dict[int, Delta]:
    deltas = {at: edge_delta(at, structure.texts, structure.tree, structure.deltas) for at in scope.positions}
    return {at: delta for at, delta in deltas.items() if delta and delta.size}
