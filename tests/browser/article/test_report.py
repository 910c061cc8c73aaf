"""`gistmark authors --html`."""

import json

from tests.browser.article.conftest import TITLE
from tests.browser.article.page import ArticlePage
from tests.browser.harness.axe import violations


def test_the_saved_page_is_the_same_view_with_the_same_shares(chromium, wiki, ids, tmp_path):
    export, saved = tmp_path / "history.xml", tmp_path / "authors.html"
    export.write_text(wiki.export(TITLE), "utf-8")
    printed = json.loads(chromium.gistmark("authors", export, "--json", "--html", saved))
    report = ArticlePage(chromium, saved.as_uri())
    assert report.text_of(".entry") == " ; ".join(f"{each['user']} {each['share']:.0%}" for each in printed["editors"])
    assert report.shaded()["editor-2"] == "History|The lamp 🔦 was first lit in|by the keeper Ann Holt"

    report.page.get_by_text("The lamp").click(position={"x": 20, "y": 12})
    assert "May 6, 2019, 14:05 UTC · Ben Add the <b>first</b> keeper" in report.card("Ben")
    assert violations(report.page) == []
    report.press("Dispute")
    assert report.shaded() == {"long-fight": "Smugglers stored their brandy in the cellar"}
    assert "lol" not in report.page.inner_text("main")
