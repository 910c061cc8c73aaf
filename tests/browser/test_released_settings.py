import json

from playwright.sync_api import expect

from tests.browser.harness.browser import ROOT, wait_until
from tests.browser.samples import blog_post, ranks

STORED = json.loads((ROOT / "tests/promises/stored_by_0.1.0/extension-settings.json").read_text())


def test_the_settings_that_the_first_release_stored_still_hold(chromium, web, wiki, harbour):
    chromium.set_settings(**STORED)
    options = chromium.visit_own("options.html")
    expect(options.get_by_label("Picking comments")).to_have_value("precedence")
    expect(options.get_by_label("Labelling histories")).to_have_value("supergram")
    chromium.run_on(web.serve("https://blog.example/post", blog_post()))
    wait_until(lambda: len(ranks(chromium)) == 3)
    expect(chromium.visit(harbour).get_by_text("Labels are off")).to_be_visible()
