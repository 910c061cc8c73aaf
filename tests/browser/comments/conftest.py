import pytest

from tests.browser.comments import blog
from tests.browser.comments.reader import settled


@pytest.fixture
def open_post(chromium, web):
    """Serve a page and press the toolbar button on it."""
    return lambda page, headers=None: chromium.run_on(web.serve("https://blog.test/buses", page, headers))


@pytest.fixture
def page(open_post):
    """The usual blog post, with its picks on show."""
    return settled(open_post(blog.post()), "24 comments")


@pytest.fixture
def jobs(chromium):
    """A function that returns the parameters of each job that pages have started in this test, with its tree."""
    chromium.background.evaluate(
        """() => {
            if (!self.jobsSeen) chrome.runtime.onConnect.addListener(port => {
                let tree = "";
                port.onMessage.addListener(({type, text, params}) => {
                    if (type === "tree") tree += text;
                    if (type === "start") self.jobsSeen.push({...params, tree});
                });
            });
            self.jobsSeen = [];
        }"""
    )
    return lambda: chromium.background.evaluate("self.jobsSeen")
