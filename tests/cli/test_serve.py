import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.browser.harness.browser import wait_until
from tests.service.host import have_ended


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT"])
def test_ending_the_server_leaves_no_upload_and_no_worker(tmp_path, name):
    command = [Path(sys.executable).with_name("gistmark"), "serve", "--port", "0"]
    environment = os.environ | {"TMPDIR": str(tmp_path), "GISTMARK_TOKEN": "secret"}
    number = getattr(signal, name)

    def as_in_a_terminal():
        signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, preexec_fn=as_in_a_terminal) as server:
        port = int(server.stdout.readline().split(b":")[2].partition(b".")[0])
        with socket.create_connection(("127.0.0.1", port)) as client:
            headers = "Host: localhost\r\nAuthorization: Bearer secret\r\nContent-Length: 1000"
            client.sendall(f"POST /history HTTP/1.1\r\n{headers}\r\n\r\n<mediawiki>".encode())
            wait_until(lambda: list(tmp_path.glob("gistmark-*/*")))
            workers = wait_until(psutil.Process(server.pid).children)
            server.send_signal(number)
            server.wait(40)
    assert list(tmp_path.glob("gistmark-*")) == []
    assert have_ended(workers)
