"""A history tab, or a report, as the tests see it."""

from playwright.sync_api import expect

ADDED = "[data-gistmark], .gm-line"
TOPS = "rows => rows.map(row => row.getBoundingClientRect().top + scrollY)"
RESPONSIVE = "document.documentElement.scrollWidth <= innerWidth"


class Tab:
    def __init__(self, page, ids=None):
        """`ids` gives the revision id for each edit's name."""
        self.page = page
        self.ids = ids
        self.rows = page.locator("li[data-mw-revid]")
        self.listed = page.locator("li[data-mw-revid]:visible")
        self.status = page.locator(".bar .job")
        self.figures = page.locator(".figures")
        self.card = page.get_by_role("dialog")

    def labelled(self):
        expect(self.status).to_contain_text("labelled")
        return self

    def row(self, name):
        return self.page.locator(f"li[data-mw-revid='{self.ids[name]}']")

    def own(self, name):
        """What the row's line says about its own edit."""
        return self.row(name).locator(".gm-own")

    def label(self, name):
        return self.own(name).locator(".gm-label").first

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def topics(self, kind):
        return self.page.get_by_role("list", name=kind).locator("> li")

    def listed_names(self):
        names = {str(id): name for name, id in self.ids.items()}
        return {names[id] for id in self.listed.evaluate_all("rows => rows.map(row => row.dataset.mwRevid)")}

    def tops(self):
        return self.rows.evaluate_all(TOPS)

    def fits_window(self):
        """What follows the window's size is redrawn a frame after it changes."""
        return self.page.wait_for_function(RESPONSIVE).json_value()

    def open_overview(self):
        self.button("Overview").click()
        expect(self.page.get_by_text("The whole history has been read")).to_be_visible()
        return self

    def drag(self, start, end):
        """Drag across the timeline, between two shares of its width."""
        plot = self.page.locator(".plot")
        plot.scroll_into_view_if_needed()
        box = plot.bounding_box()
        self.page.mouse.move(box["x"] + start * box["width"], box["y"] + 50)
        self.page.mouse.down()
        self.page.mouse.move(box["x"] + end * box["width"], box["y"] + 50)
        self.page.mouse.up()

    def find(self, phrase):
        field = self.page.get_by_role("searchbox", name="Find a phrase")
        field.fill(phrase)
        field.press("Enter")
        return self.page.locator(".found")
