"""Each problem with the helper has its own message and its own fix."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.browser import wait_until
from tests.browser.harness.scripted_helper import ScriptedHelper
from tests.browser.samples import blog_post, overlay_text, ranks, serve_bare_history


@pytest.fixture
def browser(browser):
    """The helper is reinstalled after each test, with no page left that would start it again."""
    yield browser
    browser.reset()
    browser.install_helper()
    browser.kill_helpers()


def notice_in_popup(browser, web):
    """The text of the popup's notice on the helper, and the command in it."""
    browser.visit(web.serve("https://blog.example/post", blog_post()))
    browser.open_popup()
    command = wait_until(lambda: browser.in_popup("document.querySelector('.helper code')?.textContent"))
    return browser.in_popup("document.querySelector('.helper').textContent"), command


def test_not_registered_until_the_command_is_run(browser, web):
    browser.gistmark("uninstall")
    text, command = notice_in_popup(browser, web)
    assert "not set up" in text
    assert command == "gistmark install"
    wait_until(lambda: "gistmark install" in overlay_text(browser))

    browser.install_helper()
    browser.in_popup("document.querySelector('.again').click()")
    wait_until(lambda: len(ranks(browser)) == 5)


def test_a_typing_error_in_the_settings_is_not_called_a_missing_model(browser, web):
    (settings := browser.home / "config/settings.toml").parent.mkdir(exist_ok=True)
    settings.write_text("cache_mbb = 200")
    browser.kill_helpers()
    try:
        text, _ = notice_in_popup(browser, web)
    finally:
        settings.unlink()
    assert ("A setting is wrong" in text, "cache_mbb" in text, "model" in text) == (True, True, False)


def test_interpreter_gone(browser, web):
    browser.launcher.write_text(f"#!/bin/sh\nexec {browser.home}/removed/python\n")
    text, command = notice_in_popup(browser, web)
    assert "cannot start" in text
    assert command.startswith("uv tool install --force")
    assert "gistmark install" in text


def test_another_protocol_gets_no_job(browser, web):
    helper = ScriptedHelper(browser)
    helper.play(hello={"protocol": 99})
    text, command = notice_in_popup(browser, web)
    assert "Versions differ" in text
    assert command == "gistmark install"
    wait_until(lambda: "different versions" in overlay_text(browser))
    assert helper.heard("start") == []


def test_another_version_of_the_same_protocol_still_works(browser, web):
    helper = ScriptedHelper(browser)
    helper.play(hello={"version": "9.9.9"})
    text, _ = notice_in_popup(browser, web)
    assert "Versions differ" in text
    assert "9.9.9" in text
    wait_until(lambda: helper.heard("start"))


def test_model_missing(browser, web):
    ScriptedHelper(browser).play(hello={"encoder": False})
    text, command = notice_in_popup(browser, web)
    assert "model is missing" in text
    assert command == "gistmark install"


def test_a_helper_that_keeps_dying_ends_in_a_message(browser, web):
    helper = ScriptedHelper(browser)
    helper.play(on_start=["exit"])
    browser.visit(serve_bare_history(web))
    wait_until(lambda: "keeps stopping" in overlay_text(browser))
    assert len(helper.heard("start")) == 3


def test_a_message_that_the_helper_cannot_read_ends_its_job(browser, web):
    unread = {"type": "error", "job": None, "code": "too-large", "message": "The message is nested too deeply."}
    ScriptedHelper(browser).play(on_start=[unread])
    browser.visit(serve_bare_history(web))
    wait_until(lambda: unread["message"] in overlay_text(browser))


def test_the_first_run_page_confirms_the_connection_and_keeps_no_helper(launch_chromium):
    chromium = launch_chromium(helper=False, welcome=True)
    expect(chromium.welcome.locator(".helper")).to_contain_text("not set up")
    chromium.install_helper()
    chromium.welcome.get_by_role("button", name="Check again").click()
    expect(chromium.welcome.locator(".helper")).to_contain_text("is connected")
    wait_until(lambda: not chromium.helpers())


def test_a_fresh_check_does_not_fail_the_check_of_a_helper_that_is_still_starting(launch_chromium):
    chromium = launch_chromium(welcome=True)
    expect(chromium.welcome.locator(".helper")).to_contain_text("is connected")
    mark = chromium.home / "first"
    script = chromium.launcher.read_text().split("\n", 1)[1]
    chromium.launcher.write_text(f"#!/bin/sh\nmkdir {mark} 2>/dev/null && exec cat 3>&1 >/dev/null\n{script}")
    ask = "afresh => chrome.runtime.sendMessage({type: 'check-helper', afresh})"
    chromium.welcome.evaluate(f"void (window.waiting = ({ask})(false))")
    wait_until(mark.exists)
    assert chromium.welcome.evaluate(ask, True)["state"] == "ready"
    assert chromium.welcome.evaluate("waiting")["state"] == "ready"
