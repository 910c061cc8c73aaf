"""Debian's Chromium, driven by Playwright."""

from gistmark.cli.setup.extension import chromium_id
from tests.browser.harness.browser import EXTENSION, PATIENCE, Browser, wait_until
from tests.needs import need

OVERHEAR = """() => {
    const {connectNative} = chrome.runtime;
    globalThis.traffic = [];
    chrome.runtime.connectNative = host => {
        const port = connectNative(host);
        const post = port.postMessage.bind(port);
        port.onMessage.addListener(message => traffic.push(message));
        port.postMessage = message => traffic.push(message) && post(message);
        return port;
    };
}"""


class Chromium(Browser):
    name = "chromium"

    def __init__(self, playwright, web, folder, *, helper=True, encoder="off", welcome=False, **options):
        """`options` go to Playwright's launch_persistent_context."""
        program = need("chromium", "chromium")
        super().__init__(folder, encoder)
        if helper:
            self.install_helper()
        self._playwright = playwright
        self._popup_connection = None
        self.page = self.popup = None
        self.id = chromium_id()
        routes = f"MAP *:443 127.0.0.1:{web.https_port},MAP *:80 127.0.0.1:{web.http_port}"
        self.context = playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=program,
            env=self.environment,
            args=[
                f"--load-extension={EXTENSION}",
                f"--disable-extensions-except={EXTENSION}",
                f"--host-resolver-rules={routes},MAP * ~NOTFOUND,EXCLUDE 127.0.0.1",
                "--no-proxy-server",
                "--ignore-certificate-errors",
                "--remote-debugging-port=0",
            ],
            **{"viewport": {"width": 1280, "height": 900}, **options},
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.cdp = self.context.browser.new_browser_cdp_session()
        self.welcome = self._wait_for_page(self.context, "welcome.html")
        self.welcome.wait_for_selector(".helper")
        if not welcome:
            self.welcome.close()

    def visit(self, url):
        """Open `url` in a new tab, and return Playwright's page."""
        self.page = self.context.new_page()
        self.page.goto(url)
        return self.page

    def visit_own(self, name):
        return self.visit(f"chrome-extension://{self.id}/{name}")

    def address(self):
        self.page.wait_for_timeout(0)  # Playwright hears of a navigation only during a call.
        return self.page.url

    def in_page(self, script):
        return self.page.evaluate(script)

    def press_button(self, page=None):
        """Press the toolbar button, which grants activeTab and opens the popup."""
        self.close_popup()
        page = page or self.page
        page.bring_to_front()
        tabs = self.cdp.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
        [tab] = [tab for tab in tabs if tab["url"] == page.url and tab["embedderData"]["tabActive"]]
        self.cdp.send("Extensions.triggerAction", {"id": self.id, "targetId": tab["targetId"]})

    def open_popup(self, page=None):
        """Press the toolbar button, and return the real popup as a page."""
        self.press_button(page)
        wait_until(self._popup_targets)
        # Playwright sees a popup only if it is there when it connects.
        port = (self.profile / "DevToolsActivePort").read_text().split()[0]
        self._popup_connection = self._playwright.chromium.connect_over_cdp(
            f"http://127.0.0.1:{port}", no_defaults=True
        )
        self.popup = self._wait_for_page(self._popup_connection.contexts[0], "popup.html")
        self.popup.set_default_timeout(PATIENCE * 1000)
        self.popup.wait_for_selector("main:not([aria-busy=true])")
        return self.popup

    def in_popup(self, script):
        return self.popup.evaluate(script)

    def close_popup(self):
        if self._popup_connection:
            self._popup_connection.close()
            self._popup_connection = self.popup = None
        for target in self._popup_targets():
            self.cdp.send("Target.closeTarget", {"targetId": target})
        wait_until(lambda: not self._popup_targets())

    def run_on(self, url):
        """Visit, and press the toolbar button as a reader would on a site where Gistmark waits for a click."""
        page = self.visit(url)
        self.open_popup()
        self.close_popup()
        return page

    @property
    def background(self):
        return (self.context.service_workers or [self.context.wait_for_event("serviceworker")])[-1]

    def stop_background(self):
        session = self.context.new_cdp_session(self.page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")

    def overhear_helper(self):
        """Return a function that lists the messages of one type, to or from helpers started from now on."""
        self.background.evaluate(OVERHEAR)
        return lambda kind: self.background.evaluate("kind => traffic.filter(({type}) => type === kind)", kind)

    def set_settings(self, **settings):
        self.background.evaluate("settings => chrome.storage.local.set(settings)", settings)

    def press_shortcut(self, command):
        """Headless Chromium has no window to take the keys, so this raises the event that they would."""
        script = """async command => {
            const [tab] = await chrome.tabs.query({active: true, lastFocusedWindow: true});
            chrome.commands.onCommand.dispatch(command, tab);
        }"""
        self._grant_active_tab()
        self.background.evaluate(script, command)

    def choose_in_context_menu(self, label):
        """Headless Chromium has no context menu either. Updating Gistmark's only entry fails if there is none."""
        script = """async title => {
            await chrome.contextMenus.update("who-wrote", {title});
            const [tab] = await chrome.tabs.query({active: true, lastFocusedWindow: true});
            chrome.contextMenus.onClicked.dispatch({menuItemId: "who-wrote"}, tab);
        }"""
        self._grant_active_tab()
        self.background.evaluate(script, label)

    def _grant_active_tab(self):
        """Real keys and menus grant it. So does the toolbar button, which without its popup does nothing else."""
        self.background.evaluate("chrome.action.setPopup({popup: ''})")
        self.press_button()
        self.background.evaluate("chrome.action.setPopup({popup: 'popup.html'})")

    def agree_to(self, pattern):
        """Answer yes in advance to the browser's question about a site, which headless Chromium cannot show."""
        page = self.context.new_page()
        page.goto("chrome://extensions")
        page.evaluate("([id, site]) => chrome.developerPrivate.addHostPermission(id, site)", [self.id, pattern])
        page.close()

    def registered_sites(self):
        scripts = self.background.evaluate("chrome.scripting.getRegisteredContentScripts()")
        return sorted(pattern for script in scripts for pattern in script["matches"])

    def reset(self):
        self.close_popup()
        for page in self.context.pages[1:]:
            page.close()
        self.background.evaluate("chrome.storage.local.clear()")

    def close(self):
        if self._popup_connection:
            self._popup_connection.close()
        self.context.close()

    def _popup_targets(self):
        targets = self.cdp.send("Target.getTargets")["targetInfos"]
        return [target["targetId"] for target in targets if target["url"].endswith("/popup.html")]

    def _wait_for_page(self, context, name):
        def find():
            self.cdp.send("Browser.getVersion")  # Playwright hears of new pages only during a call.
            return next((page for page in context.pages if page.url.endswith(name)), None)

        return wait_until(find)
