from urllib.parse import urlencode

import pytest

from tests.browser.article.page import AS_WIKIPEDIA, WIKIPEDIA, ArticlePage
from tests.servers.mediawiki import Edit

TITLE = "Skerrow Light"
TEMPLATES = {
    "Convert": "{{{1}}} miles (21 km)",
    "Citation needed": '<sup class="noprint Inline-Template">[<i>citation needed</i>]</sup>',
    "Coast": "The northern coast has many more lighthouses.",
}
LEAD = "'''Skerrow Light''' is a granite [[lighthouse]] on the northern coast.<ref>Harbour board minutes</ref>"
HISTORY = "== History ==\nThe lamp 🔦 was first lit in 1873 by the keeper Ann Holt.{{Citation needed}}"
BEAM = "Its beam reaches {{Convert|13|mi|km}} out to sea."
SMUGGLERS = "Smugglers stored their brandy in the cellar."


def edits():
    def text(*parts):
        return "\n\n".join([*parts, "{{Coast}}", "<references/>"])

    history = HISTORY.replace("1873", "1874")
    fight = [
        Edit(text(LEAD, history, BEAM, *[SMUGGLERS] * (day % 2)), ["Eve", "Dev"][day % 2], f"2022-01-0{day}T10:00:00Z")
        for day in range(1, 8)
    ]
    return [
        Edit(text(LEAD), "Ada", "2018-03-04T09:30:00Z", "Start the article"),
        Edit(text(LEAD, HISTORY), "Ben", "2019-05-06T14:05:00Z", "Add the <b>first</b> keeper"),
        Edit(text(LEAD, HISTORY, BEAM), "Ada", "2020-07-08T08:00:00Z"),
        Edit("lol", "192.0.2.7", "2021-01-01T00:00:00Z"),
        Edit(text(LEAD, HISTORY, BEAM), "Patroller", "2021-01-01T00:01:00Z", "Revert"),
        Edit(text(LEAD, history, BEAM), "Cy", "2021-09-10T12:00:00Z", "Correct the year"),
        *fight,
    ]


@pytest.fixture(scope="module")
def ids(shared_wiki):
    for name, text in TEMPLATES.items():
        shared_wiki.create(f"Template:{name}", [text])
    return shared_wiki.create(TITLE, edits())


@pytest.fixture
def visit(wiki, ids):
    wiki.configure(AS_WIKIPEDIA)
    return lambda browser, title=TITLE, origin=WIKIPEDIA, **query: ArticlePage(
        browser, f"{origin}/index.php?{urlencode({'title': title} | query)}"
    )
