"""What a reader sees of Gistmark in a Playwright page or frame."""

from playwright.sync_api import expect

from tests.browser.harness.browser import wait_until

RANKED = "[data-gistmark-rank]"


def listed(page):
    """The ids of the picks in the panel, best first."""
    return page.locator(".pick").evaluate_all("picks => picks.map(pick => pick.dataset.id)")


def highlighted(page):
    """The text of each highlighted element, by rank."""
    script = "marks => marks.map(mark => [mark.dataset.gistmarkRank, mark.textContent])"
    return {int(rank): text for rank, text in page.locator(RANKED).evaluate_all(script)}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def settled(page, sample):
    """Wait until the panel says that it has read `sample`, such as "20 of 50 comments", and is at rest."""
    expect(page.locator(".sample")).to_have_text(f"Read {sample}")
    expect(page.locator(".activity")).to_be_empty()
    return page


def updated(page, sample):
    """Like `settled`, for a reading that the panel may hold back until the reader asks for it."""

    def is_shown():
        page.locator("[data-name=update]").evaluate_all("offers => offers[0]?.click()")
        return page.locator(".sample").all_inner_texts() == [f"Read {sample}"]

    wait_until(is_shown)
    return settled(page, sample)
