"""Debian's WordPress, with MariaDB on a private socket and PHP's own server on loopback."""

import getpass
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.needs import need

PACKAGES = "wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql"

# The address follows the request, so that a browser may reach the site under any host name.
CONFIG = """<?php
define('DB_NAME', 'blog');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/db.sock');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', 'http://' . ($_SERVER['HTTP_HOST'] ?? '127.0.0.1'));
define('WP_SITEURL', WP_HOME);
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';
if (!defined('ABSPATH')) define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
"""

INSTALL = """
$database = new mysqli('localhost', 'root', '', '', 0, dirname(getcwd()) . '/db.sock');
$database->query('CREATE DATABASE blog');
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('A test blog', 'editor', 'editor@example.org', false);
update_option('show_avatars', 0);
"""

PUBLISH = """
require 'wp-load.php';
kses_remove_filters();
$given = json_decode(stream_get_contents(STDIN), true);
$post = wp_insert_post(wp_slash([
    'post_title' => $given['title'], 'post_content' => $given['article'], 'post_status' => 'publish', 'post_author' => 1
]));
$ids = [];
foreach ($given['comments'] as $place => $comment) {
    $time = gmdate('Y-m-d H:i:s', isset($comment['time']) ? strtotime($comment['time']) : 1700000000 + 60 * $place);
    $ids[$comment['id']] = (string) wp_insert_comment(wp_slash([
        'comment_post_ID' => $post,
        'comment_content' => $comment['text'],
        'comment_author' => $comment['author'] ?? "reader_$place",
        'comment_parent' => $ids[$comment['parent'] ?? ''] ?? 0,
        'comment_type' => $comment['type'] ?? 'comment',
        'comment_date' => $time,
        'comment_date_gmt' => $time,
    ]));
}
echo json_encode(['post' => $post, 'ids' => (object) $ids]);
"""

OPTIONS = """
require 'wp-load.php';
foreach (json_decode(stream_get_contents(STDIN), true) as $name => $value) update_option($name, $value);
"""


@dataclass
class Published:
    url: str
    path: str
    ids: dict
    """WordPress's id for each id that was given."""


@dataclass
class WordPress:
    folder: Path
    port: int

    def publish(self, title, comments, article="An article that readers comment on."):
        """Add a post. A comment is a mapping of id and text (HTML), and optionally author, time, parent and type."""
        made = json.loads(self.run(PUBLISH, {"title": title, "article": article, "comments": comments}))
        path = f"/?p={made['post']}"
        return Published(f"http://127.0.0.1:{self.port}{path}", path, made["ids"])

    @contextmanager
    def in_pages_of(self, size, shown_first="oldest"):
        """Break comments into pages, as under Settings, Discussion."""
        self.run(OPTIONS, {"page_comments": 1, "comments_per_page": size, "default_comments_page": shown_first})
        try:
            yield
        finally:
            self.run(OPTIONS, {"page_comments": 0})

    def run(self, code, given=None):
        done = subprocess.run(
            ["php", "-r", code], cwd=self.folder, input=json.dumps(given), capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


@contextmanager
def serve_wordpress():
    source = Path(need("/usr/share/wordpress/wp-load.php", PACKAGES)).parent
    mariadbd = need("/usr/sbin/mariadbd", PACKAGES)
    php = need("php", PACKAGES)
    with ExitStack() as stack:
        # Not pytest's folder: the path of a socket must be short.
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wordpress-")))
        folder = shutil.copytree(source, home / "site", ignore=shutil.ignore_patterns(".htaccess", "wp-config.php"))
        (folder / "wp-config.php").write_text(CONFIG)

        (home / "db").mkdir()
        database = [mariadbd, "--no-defaults", f"--datadir={home / 'db'}", f"--socket={home / 'db.sock'}"]
        options = ["--skip-networking", "--skip-grant-tables", "--innodb-flush-log-at-trx-commit=0"]
        stack.enter_context(_running([*database, *options, f"--user={getpass.getuser()}"], str(home / "db.sock")))

        site = WordPress(folder, _free_port())
        site.run(INSTALL)
        server = [php, "-S", f"127.0.0.1:{site.port}", "-t", folder]
        stack.enter_context(_running(server, ("127.0.0.1", site.port)))
        yield site


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _running(command, address):
    """Run a server, once it answers at the address: a socket's path, or a host and port."""
    family = socket.AF_UNIX if isinstance(address, str) else socket.AF_INET
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log, stderr=log) as process:
        try:
            while not _answers(family, address):
                assert process.poll() is None, os.pread(log.fileno(), 10_000, 0).decode()
                time.sleep(0.05)
            yield
        finally:
            process.kill()


def _answers(family, address):
    with socket.socket(family) as probe:
        return probe.connect_ex(address) == 0
