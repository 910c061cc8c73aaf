"""Debian's MediaWiki on SQLite and PHP's own server, behind a proxy that counts requests and injects failures."""

import json
import lzma
import os
import secrets
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlencode

from lxml import etree

from tests.needs import need
from tests.servers.mediawiki_front import Front

PACKAGES = "mediawiki php-cli php-sqlite3"
INSTALLED = Path("/usr/share/mediawiki")
SKINS = ("vector-2022", "vector", "minerva")
FIRST_EDIT = datetime(2020, 1, 1, tzinfo=UTC)

# The address follows the request, so that a browser may reach the wiki under any host name.
SETTINGS = """
$wgServer = '//' . ($_SERVER['HTTP_HOST'] ?? '127.0.0.1');
$wgCanonicalServer = "http:$wgServer";
$wgDefaultSkin = 'vector-2022';
$wgCacheDirectory = __DIR__ . '/cache';
$wgUsePathInfo = true;
$wgJobRunRate = 0;
$wgPingback = false;
$wgCompressRevisions = true;
$wgExportMaxHistory = 0;
$wgMaxArticleSize = 16384;
require __DIR__ . '/Extra.php';
"""
# Pass it to `configure`. A cookie or a parameter named "member" stands for a login.
MEMBERS_ONLY = "$wgGroupPermissions['*']['read'] = isset($_COOKIE['member']) || isset($_GET['member']);"


@dataclass
class Edit:
    text: str
    user: str = "Editor 1"
    time: str | None = None
    """ISO 8601. By default, a new page's edits are an hour apart from 2020 on, and later ones are made now."""
    comment: str = ""
    minor: bool = False
    bot: bool = False
    hidden: bool = False
    tags: tuple = ()
    id: int | None = None


class MediaWiki:
    def __init__(self, folder, front):
        self.folder = folder
        self.front = front
        self.port = front.port
        self.origin = f"http://127.0.0.1:{front.port}"

    def create(self, title, edits):
        """Make a page from Edits or plain texts, oldest first. Returns the revision ids."""
        hours = (FIRST_EDIT + timedelta(hours=hour) for hour in range(10**6))
        edits = (Edit(edit) if isinstance(edit, str) else edit for edit in edits)
        timed = (replace(edit, time=edit.time or f"{next(hours):%Y-%m-%dT%H:%M:%SZ}") for edit in edits)
        return self._add(title, timed)

    def edit(self, title, text, **details):
        """Add one revision, with any of an Edit's details, and return its id."""
        return self._add(title, [Edit(text, **details)])[0]

    def import_export(self, path, title=None, keep_ids=False):
        """Make a page from an XML export of one page, plain or in xz. Returns its title and the revision ids."""
        opener = lzma.open if Path(path).suffix == ".xz" else open
        with opener(path, "rb") as export:
            title = title or next(etree.iterparse(export, tag="{*}title"))[1].text
        with opener(path, "rb") as export:
            return title, self._add(title, _edits_in(export, keep_ids))

    def hide(self, revision, text=True, user=False, summary=False):
        """Set the bits that revision deletion sets. With all False, the revision shows again."""
        with closing(sqlite3.connect(self.folder / "data" / "my_wiki.sqlite", timeout=30)) as database, database:
            bits = text + 2 * summary + 4 * user
            database.execute("UPDATE revision SET rev_deleted = ? WHERE rev_id = ?", (bits, revision))

    def move(self, title, new_title):
        _php(self.folder, INSTALLED / "maintenance/moveBatch.php", input=f"{title}|{new_title}")

    def register(self, user):
        """Give an editor an account to log in with, and return its password."""
        password = secrets.token_hex()
        _php(self.folder, INSTALLED / "maintenance/createAndPromote.php", "--force", user, password)
        return password

    def watch(self, user, title, unseen_since):
        """Put a page on an editor's watchlist, with its edits from an ISO 8601 time on marked as not yet seen."""
        with closing(sqlite3.connect(self.folder / "data" / "my_wiki.sqlite", timeout=30)) as database, database:
            database.execute(
                "INSERT INTO watchlist (wl_user, wl_namespace, wl_title, wl_notificationtimestamp)"
                " SELECT user_id, 0, ?, ? FROM user WHERE user_name = ?",
                (title.replace(" ", "_"), "".join(filter(str.isdigit, unseen_since)), user),
            )

    def delete(self, title):
        _php(self.folder, INSTALLED / "maintenance/deleteBatch.php", input=title)

    def export(self, title):
        """The XML of the page's whole history, as the wiki writes it."""
        pages = self.folder / "pages.txt"
        pages.write_text(title, "utf-8")
        return _php(self.folder, INSTALLED / "maintenance/dumpBackup.php", "--full", "--quiet", f"--pagelist={pages}")

    def configure(self, php=""):
        """Replace the extra settings, as in configure("$wgLanguageCode = 'he';"). With none, go back to the usual."""
        (self.folder / "Extra.php").write_text(f"<?php\n{php}\n", "utf-8")

    def history_url(self, title, origin=None, **query):
        """The query may hold useskin (one of SKINS), uselang ("he" runs right to left), limit, offset, tagfilter."""
        return f"{origin or self.origin}/index.php?{urlencode({'title': title, 'action': 'history'} | query)}"

    def _add(self, title, edits):
        with tempfile.TemporaryFile("w+") as lines:
            lines.writelines(f"{json.dumps(asdict(edit))}\n" for edit in edits)
            lines.seek(0)
            ids = _php(self.folder, Path(__file__).with_suffix(".php"), title, stdin=lines)
        return [int(id) for id in ids.split()]


@contextmanager
def serve_mediawiki():
    need("php", PACKAGES)
    need(INSTALLED / "api.php", PACKAGES)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="mediawiki")))
        _install(folder)
        port = _free_port()
        # Compiled scripts are kept, as on a real server, but Extra.php is read afresh.
        (folder / "uncached.txt").write_text(f"{folder / 'Extra.php'}\n")
        options = ["-d", "opcache.enable_cli=1", "-d", f"opcache.blacklist_filename={folder / 'uncached.txt'}"]
        command = ["php", *options, "-d", "memory_limit=1G", "-S", f"127.0.0.1:{port}", "-t", INSTALLED]
        php = stack.enter_context(subprocess.Popen(command, env=_environment(folder), stderr=subprocess.DEVNULL))
        stack.callback(php.terminate)
        _await_port(port)
        wiki = MediaWiki(folder, stack.enter_context(closing(Front(port))))
        wiki.configure()
        yield wiki


def _install(folder):
    options = {"dbtype": "sqlite", "dbpath": folder / "data", "confpath": folder, "pass": secrets.token_hex()}
    options |= {"server": "http://127.0.0.1", "scriptpath": "", "skins": "Vector,MinervaNeue"}
    arguments = [part for name, value in options.items() for part in (f"--{name}", value)]
    subprocess.run(
        ["php", INSTALLED / "maintenance/install.php", *arguments, "Test wiki", "Admin"],
        check=True,
        capture_output=True,
    )
    with (folder / "LocalSettings.php").open("a") as settings:
        settings.write(SETTINGS)


def _environment(folder):
    return os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php"), "MW_INSTALL_PATH": str(INSTALLED)}


def _php(folder, *arguments, **streams):
    done = subprocess.run(
        ["php", *arguments], env=_environment(folder), capture_output=True, encoding="utf-8", check=False, **streams
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def _edits_in(export, keep_ids):
    for _, revision in etree.iterparse(export, tag="{*}revision", huge_tree=True):
        text = revision.find("{*}text")
        yield Edit(
            text.text or "",
            user=revision.findtext(".//{*}username") or revision.findtext(".//{*}ip") or "Unknown",
            time=revision.findtext("{*}timestamp"),
            comment=revision.findtext("{*}comment") or "",
            minor=revision.find("{*}minor") is not None,
            hidden="deleted" in text.attrib,
            id=int(revision.findtext("{*}id")) if keep_ids else None,
        )
        revision.clear()


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _await_port(port):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError("PHP's server did not start")
