"""Debian's Firefox ESR, driven by Marionette."""

import json
import subprocess
from contextlib import contextmanager

from marionette_driver.addons import Addons
from marionette_driver.marionette import Marionette

from gistmark.cli.setup.extension import firefox_id
from tests.browser.harness.browser import EXTENSION, PATIENCE, Browser, wait_until
from tests.needs import need

# Firefox offers no public way to the toolbar, so these scripts use its internals.
PRESS_BUTTON = """
const {ExtensionParent} = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
const {extension} = WebExtensionPolicy.getByID(arguments[0]);
return ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window);
"""
GRANT = """
const {ExtensionPermissions} = ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
return ExtensionPermissions.add(arguments[0], arguments[1], WebExtensionPolicy.getByID(arguments[0]).extension);
"""
PRESS_KEYS = """
const {extension} = WebExtensionPolicy.getByID(arguments[0]);
const key = extension.manifest.commands[arguments[1]].suggested_key.default.split("+").pop();
const code = "VK_" + key.replace(/(?<=.)[A-Z]/, "_$&").toUpperCase();
document.querySelector(`keyset[id^=ext-keyset] key[keycode=${code}]`).doCommand();
"""
CHOOSE_IN_MENU = """
const menu = document.getElementById("contentAreaContextMenu");
const item = menu.state === "open" && [...menu.children].find(item => item.label === arguments[0]);
if (item) menu.activateItem(item);
return Boolean(item);
"""
RELOAD = "return AddonManager.getAddonByID(arguments[0]).then(addon => addon.reload())"
OWN_ADDRESS = "return WebExtensionPolicy.getByID(arguments[0]).getURL(arguments[1])"
POPUP = 'document.querySelector("browser.webextension-popup-browser")'
RUN_IN_POPUP = f"""
const actor = {POPUP}?.browsingContext?.currentWindowGlobal?.getActor("MarionetteCommands");
return actor?.executeScript(arguments[0], [], {{timeout: {PATIENCE * 1000}}}).catch(error => {{
    if (error.name !== "AbortError") throw error;  // That is the blank page which the popup replaces.
}});
"""


class Firefox(Browser):
    name = "firefox"

    def __init__(self, web, folder, *, helper=True, encoder="off"):
        program = need("firefox-esr", "firefox-esr")
        super().__init__(folder, encoder)
        if helper:
            self.install_helper()
        preferences = {
            "marionette.port": 0,
            "network.dns.forceResolve": "127.0.0.1",
            "network.socket.forcePort": f"443={web.https_port};80={web.http_port}",
            "network.proxy.type": 0,
            "network.stricttransportsecurity.preloadlist": False,
            "security.cert_pinning.enforcement_level": 0,
        }
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
        (self.profile / "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote"]
        self._process = subprocess.Popen([program, *flags, "--profile", self.profile], env=self.environment)
        try:
            self._connect()
        except BaseException:
            self._process.kill()
            raise

    def _connect(self):
        port_file = self.profile / "MarionetteActivePort"
        port = wait_until(lambda: port_file.exists() and port_file.read_text())
        self.marionette = Marionette("127.0.0.1", port=int(port))
        self.marionette.start_session({"acceptInsecureCerts": True})
        self.marionette.timeout.script = PATIENCE
        self.marionette.set_window_rect(width=1280, height=1000)
        self._tab = self.marionette.current_window_handle
        Addons(self.marionette).install(str(EXTENSION), temp=True)
        [welcome] = wait_until(lambda: set(self.marionette.window_handles) - {self._tab})
        self.marionette.switch_to_window(welcome)
        self.marionette.close()
        self.marionette.switch_to_window(self._tab)

    def visit(self, url):
        self.marionette.navigate(url)

    def address(self):
        return self.marionette.get_url()

    def in_page(self, script):
        return self.marionette.execute_script(f"return ({script})", sandbox=None)

    def open_popup(self):
        self._in_firefox(PRESS_BUTTON, firefox_id())
        wait_until(lambda: self.in_popup("!!document.querySelector('main:not([aria-busy=true])')"))

    def in_popup(self, script):
        return self._in_firefox(RUN_IN_POPUP, f"return ({script})")

    def close_popup(self):
        self._in_firefox(f"{POPUP}?.closest('panel').hidePopup()")
        wait_until(lambda: self._in_firefox(f"return !{POPUP}"))

    def press_shortcut(self, command):
        self._in_firefox(PRESS_KEYS, firefox_id(), command)

    def choose_in_context_menu(self, label):
        """Press the right button on the selected text, and choose an entry of the real menu."""
        left, top = self.in_page("(({left, top}) => [left, top])(getSelection().getRangeAt(0).getClientRects()[0])")
        mouse = self.marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(int(left) + 8, int(top) + 8).click(button=2).perform()
        wait_until(lambda: self._in_firefox(CHOOSE_IN_MENU, label))

    def allow(self, pattern):
        self._in_firefox(GRANT, firefox_id(), {"permissions": [], "origins": [pattern]})

    def reload_extension(self):
        self._in_firefox(RELOAD, firefox_id())

    @contextmanager
    def private_window(self):
        self._in_firefox(GRANT, firefox_id(), {"permissions": ["internal:privateBrowsingAllowed"], "origins": []})
        self.reload_extension()
        self.marionette.switch_to_window(self.marionette.open("window", focus=True, private=True)["handle"])
        try:
            yield
        finally:
            self.marionette.close()
            self.marionette.switch_to_window(self._tab)

    def reset(self):
        self.close_popup()
        self.visit(self._in_firefox(OWN_ADDRESS, firefox_id(), "manifest.json"))
        self.in_page("browser.storage.local.clear()")
        self.visit("about:blank")

    def close(self):
        self.marionette.delete_session(send_request=self._process.poll() is None)
        self._process.terminate()
        self._process.wait()

    def _in_firefox(self, script, *arguments):
        with self.marionette.using_context("chrome"):
            return self.marionette.execute_script(script, arguments)
