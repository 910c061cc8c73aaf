"""Articles made from texts, for tests."""

from array import array
from datetime import UTC, datetime, timedelta

from gistmark.history.article import Article, Revision
from gistmark.history.summarize import analyse, summarize

LEAD = (
    "'''Harbour Light''' is a [[lighthouse]] on the northern coast. It guides ferries into the estuary.\n"
    "\n"
    "The tower was built of granite by masons from the valley. Its lamp burned whale oil for forty winters.\n"
    "\n"
    "A keeper lived in the cottage with his family. Supplies arrived by boat whenever the weather allowed."
)


def article(*texts, users=None, hours=1, language="en", namespaces=None):
    """Revision n has the nth text, counting from 1. A text of None is hidden."""
    numbers = {}
    revisions = []
    for at, text in enumerate(texts):
        lines = None if text is None else [numbers.setdefault(line, len(numbers)) for line in text.split("\n")]
        time = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=at * hours)
        revisions.append(
            Revision(
                id=at + 1,
                time=time.strftime("%Y-%m-%dT%H:%M:%SZ"),
                user=users[at] if users else f"editor_{at + 1}",
                size=None if text is None else len(text.encode()),
                lines=None if lines is None else array("I", lines),
                hidden=text is None,
            )
        )
    return Article(
        title="Harbour Light", revisions=revisions, lines=list(numbers), language=language, namespaces=namespaces or {}
    )


def summary_of(source, method="auto", start=None, end=None, topics=False):
    return summarize(analyse(source, method), start, end, topics)


def rows(*texts, **options):
    return summary_of(article(*texts, **options)).revisions


def edit(old, new, **options):
    """The row of one edit, made below the lead."""
    return rows(f"{LEAD}\n\n{old}", f"{LEAD}\n\n{new}", **options)[1]


def plus(*paragraphs):
    return "\n\n".join([LEAD, *paragraphs])


def texts_of(labels):
    return [label.text for label in labels]
