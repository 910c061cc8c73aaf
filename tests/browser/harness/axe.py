"""axe-core's accessibility checks."""

import json

from tests.browser.harness.browser import ROOT
from tests.needs import need

AXE = ROOT / "extension/node_modules/axe-core/axe.min.js"
RUN = "within => axe.run(within ?? document).then(results => results.violations)"


def violations(page, within=None):
    """Every rule that a Playwright page breaks, or only the elements matching `within`, as lines to read."""
    need("npm", "npm")
    page.evaluate(AXE.read_text() + ";null")
    return _lines(page.evaluate(RUN, within))


def violations_in_firefox(firefox, within=None):
    need("npm", "npm")
    firefox.marionette.execute_script(AXE.read_text(), sandbox=None)
    return _lines(firefox.in_page(f"({RUN})({json.dumps(within)})"))


def _lines(found):
    return [f"{rule['id']} ({rule['impact']}): {node['html'][:200]}" for rule in found for node in rule["nodes"]]
