"""axe-core's accessibility checks."""

from tests.browser.harness.browser import ROOT
from tests.needs import need

AXE = ROOT / "extension/node_modules/axe-core/axe.min.js"


def violations(page, within=None):
    """Every rule that a Playwright page breaks, or only the elements matching `within`, as lines to read."""
    need("npm", "npm")
    page.evaluate(AXE.read_text() + ";null")
    found = page.evaluate("within => axe.run(within ?? document).then(results => results.violations)", within)
    return [f"{rule['id']} ({rule['impact']}): {node['html'][:200]}" for rule in found for node in rule["nodes"]]
