"""Joins a new capture of a page to what is known of its thread."""

from itertools import groupby

import msgspec

from gistmark.comments.thread import Comment
from gistmark.sources.pages import ExtractedPage


def merge(known: list[Comment], shown: list[str], page: ExtractedPage) -> list[Comment]:
    """The known comments, less those that the page deleted, and the new ones. `shown` is what the last capture held."""
    if not known:
        return page.thread.comments
    deleted = {*page.deleted, *_taken_out(known, set(shown), page)}
    merged = {comment.id: comment for comment in known if comment.id not in deleted}
    for comment in page.thread.comments:
        if (earlier := merged.get(comment.id)) and earlier != comment:
            # It is brought up to date, and keeps what the page no longer shows.
            fields = {name: value for name, value in msgspec.to_builtins(comment).items() if value != ""}
            comment = msgspec.structs.replace(earlier, **fields)
        merged[comment.id] = comment
    return [msgspec.structs.replace(each, parent=None) if each.parent in deleted else each for each in merged.values()]


def _taken_out(known: list[Comment], shown: set[str], page: ExtractedPage) -> list[str]:
    """Comments that the page deleted.

    Long lists also unload comments that are far off screen. That happens at their ends while others load, and is not
    counted.
    """
    places = {comment.id: place for place, comment in enumerate(page.thread.comments)}
    before = [comment for comment in known if comment.id in shown]
    runs = [list(run) for _, run in groupby(before, key=lambda comment: comment.id in places)]
    is_still = not page.unloads and places.keys() <= shown
    gone: list[str] = []
    for index, run in enumerate(runs):
        if run[0].id in places:
            continue
        ids = {comment.id for comment in run}
        if 0 < index < len(runs) - 1:
            is_deleted = places[runs[index - 1][-1].id] < places[runs[index + 1][0].id]
        else:
            is_deleted = is_still and bool(places) and all(comment.parent in ids for comment in run[1:])
        gone += ids if is_deleted else ()
    return gone
