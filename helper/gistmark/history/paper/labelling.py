"""Runs one of the paper's methods. They work a scope at a time, on the deltas along the tree's edges."""

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.graph.scopes import ScopePositions, edge_delta
from gistmark.history.labels.phrase import Phrase
from gistmark.history.labels.phrase_bounds import PhraseBounds
from gistmark.history.paper import baselines, supergrams
from gistmark.history.text.deltas import Delta


def paper_phrases(method: str, graph: RevisionGraph) -> list[list[Phrase]]:
    """By position."""
    found = _from_revisions(graph) if method == "lda-revisions" else _from_deltas(method, graph)
    return [found.get(at, []) for at in graph.texts.positions]


def _from_revisions(graph: RevisionGraph) -> dict[int, list[Phrase]]:
    """This baseline does not label single edits, so a scope's words go to its last revision."""
    texts = graph.texts
    known = [positions for scope in graph.scopes if (positions := [at for at in scope.positions if texts.known[at]])]
    versions = [[texts.versions[at] for at in positions] for positions in known]
    labelled = baselines.lda_on_revisions(versions, texts, graph.language)
    return {positions[-1]: phrases for positions, phrases in zip(known, labelled, strict=True)}


def _from_deltas(method: str, graph: RevisionGraph) -> dict[int, list[Phrase]]:
    edges = [_edges(scope, graph) for scope in graph.scopes]
    deltas = [list(scope.values()) for scope in edges]
    if method == "tfidf-deltas":
        labelled = baselines.tfidf_on_deltas(deltas, graph.language)
    else:
        bounds = PhraseBounds(graph.language)
        labelled = [supergrams.label_scope(own, graph.language, bounds) for own in deltas]
    return {at: own for scope, found in zip(edges, labelled, strict=True) for at, own in zip(scope, found, strict=True)}


def _edges(scope: ScopePositions, graph: RevisionGraph) -> dict[int, Delta]:
    deltas = {at: edge_delta(at, graph.texts, graph.tree, graph.deltas) for at in scope.positions}
    return {at: delta for at, delta in deltas.items() if delta and delta.size}
