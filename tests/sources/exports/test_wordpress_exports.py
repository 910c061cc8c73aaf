"""What Debian's WordPress really exports."""

from urllib.request import ProxyHandler, build_opener

from gistmark.sources.exports import read_content
from tests.servers.wordpress import serve_wordpress

EXPORT = "require 'wp-load.php'; require 'wp-admin/includes/export.php'; @export_wp();"
WRITTEN = [
    {"id": "a", "text": "Is the café open?\n\nI hope so & soon.", "author": "Zoë & Ann"},
    {"id": "b", "text": "<blockquote>Is the café open?</blockquote>Not on Mondays.", "author": "Bo", "parent": "a"},
    {"id": "c", "text": "It opens at nine.", "author": "Cy"},
]


def test_its_export_file_and_its_rest_api_give_the_same_comments():
    with serve_wordpress() as site:
        ids = site.publish("The café", [*WRITTEN, {"id": "ping", "text": "A link", "type": "pingback"}]).ids
        exported = read_content(site.run(EXPORT).encode(), "export")
        address = f"http://127.0.0.1:{site.port}/?rest_route=/wp/v2/comments&order=asc"
        with build_opener(ProxyHandler({})).open(address) as reply:
            served = read_content(reply.read(), "reply")
    expected = [
        (ids["a"], "Is the café open?\n\nI hope so & soon.", "Zoë & Ann", None, "2023-11-14T22:13:20Z"),
        (ids["b"], "> Is the café open?\n\nNot on Mondays.", "Bo", ids["a"], "2023-11-14T22:14:20Z"),
        (ids["c"], "It opens at nine.", "Cy", None, "2023-11-14T22:15:20Z"),
    ]
    for threads in (exported, served):
        (thread,) = (thread for thread in threads if len(thread.comments) > 1)
        assert [(each.id, each.text, each.author, each.parent, each.time) for each in thread.comments] == expected
    assert "The café" in [thread.title for thread in exported]
