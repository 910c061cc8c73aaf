import pytest

from tests.browser.history.articles import lighthouse
from tests.browser.history.tab import Tab

WIKIPEDIA = "https://en.wikipedia.org"
TITLE = "Skerrow Light"


@pytest.fixture(scope="module")
def ids(shared_wiki):
    edits = lighthouse()
    return dict(zip(edits, shared_wiki.create(TITLE, edits.values()), strict=True))


@pytest.fixture
def visit(chromium, wiki, ids):
    """Open a history tab, by default the lighthouse's. No test may end with an error in its page."""
    errors = []

    def visit(title=TITLE, **query):
        page = chromium.visit(wiki.history_url(title, WIKIPEDIA, **query))
        page.on("pageerror", lambda error: errors.append(error))
        return Tab(page, ids)

    yield visit
    assert errors == []


@pytest.fixture
def tab(visit):
    return visit().labelled()
