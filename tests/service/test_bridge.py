"""The host process under failures and load."""

import json
import struct

import psutil
import pytest

from gistmark import limits
from tests.service.host import Host, frame, have_ended, page_of

TEXTS = [
    "The battery lasts nine hours of video, which is two more than the older model managed.",
    "The screen is too dim to read outdoors, even with the brightness at its highest.",
    "Does the keyboard cover come in the box, or is it sold separately?",
]
ROWS = {"api": "/w/api.php", "title": "Tea", "revisions": [2, 1]}


def answer_as_a_wiki(host, texts):
    """Serve a job's fetches from revisions 1, 2, …, and return the message that ends it."""
    while (message := host.wait_for("fetch", "result"))["type"] == "fetch":
        wants_text = "content" in message["request"]["query"]["rvprop"]
        revisions = [
            {"revid": at, "parentid": at - 1, "timestamp": f"2026-01-{at:02}T00:00:00Z", "size": len(text)}
            | ({"slots": {"main": {"content": text}}} if wants_text else {})
            for at, text in enumerate(texts, 1)
        ]
        body = json.dumps({"query": {"pages": [{"title": "Tea", "revisions": revisions[::-1]}]}})
        reply = {"status": 200, "text": body}
        host.send({"type": "fetched", "job": message["job"], "fetch": message["fetch"], "reply": reply})
    return message


def test_a_12_mib_fetch_reply_passes_through(host):
    text = "Tea is a drink made from leaves.\n" + f"<!-- {'x' * 1000} -->\n" * 6300
    assert 2 * len(text) > 12 * limits.MIB
    host.start("big", "rows", ROWS, "https://wiki.example")
    result = answer_as_a_wiki(host, [text, f"{text}\nGreen tea is steamed before drying."])
    assert "Green tea" in result["data"]["revisions"][-1]["labels"][0]["text"]


def test_a_result_above_1_mib_comes_in_parts(host):
    texts = [f"{TEXTS[at % 3]} Remark {at} 茶🍵 " * 10 + "end" for at in range(1500)]
    host.start("long", "comments", page_of(texts))
    assert [comment["text"] for comment in host.wait_for("result")["data"]["comments"]] == texts
    assert max(host.frame_sizes) <= limits.MIB < sum(host.frame_sizes)


@pytest.mark.parametrize("broken", [b"", b"{", b"\xff\xfe", b"[]", b'{"type": "start"}', b'{"a":' * 100_000])
def test_a_broken_frame_gets_an_error_and_the_helper_goes_on(host, broken):
    host.send(broken)
    assert host.receive()["code"] in ("bad-message", "too-large")
    host.send({"type": "hello", "protocol": 2})
    assert host.receive()["type"] == "hello"


def test_a_start_that_is_nested_too_deeply_to_read_ends_its_own_job(host):
    host.send(b'{"type":"start","job":"deep","params":' + b"[" * 100_000)
    refusal = host.receive()
    assert (refusal["job"], refusal["code"]) == ("deep", "too-large")


def test_a_stream_that_ends_inside_a_frame_ends_the_helper_cleanly(host):
    host.write(struct.pack("=I", 100) + b"{")
    host.process.stdin.close()
    assert host.receive()["code"] == "bad-message"
    assert host.process.wait() == 0


@pytest.mark.parametrize(
    ("task", "params"), [("comments", page_of(TEXTS, "guess")), ("comments", page_of(TEXTS) | {"tree": 7}), ("x", {})]
)
def test_a_failed_job_never_ends_the_helper(host, task, params):
    host.start("bad", task, params)
    assert host.wait_for("result")["code"] in ("bad-input", "bad-message")
    host.start("good", "comments", page_of(TEXTS))
    assert host.wait_for("result")["data"]["summary"]["total"] == 3


@pytest.mark.parametrize(("setting", "told"), [("off", None), ("", False), ("/no/such/folder", None)])
def test_the_greeting_tells_a_missing_encoder_from_one_switched_off(monkeypatch, setting, told):
    monkeypatch.setenv("GISTMARK_ENCODER", setting)
    with Host() as host:
        host.send({"type": "hello", "protocol": 2})
        greeting = host.receive()
    assert greeting["encoder"] is told
    assert ("/no/such/folder" in (greeting["settings_error"] or "")) == (setting == "/no/such/folder")


def test_a_job_cancelled_as_it_starts_still_gets_its_one_ending(host):
    start = {"type": "start", "job": "a", "task": "rows", "params": ROWS, "origin": "https://wiki.example"}
    host.write(frame(start) + frame({"type": "cancel", "job": "a"}) * 2)
    assert host.wait_for("result")["code"] == "cancelled"
    host.send({"type": "hello", "protocol": 2})
    assert host.receive()["type"] == "hello"


def test_a_job_cannot_name_a_file_for_the_helper_to_open(host, tmp_path):
    saved = tmp_path / "saved.html"
    saved.write_text('<ol class="comment-list"><li id="comment-1" class="depth-1">A private remark</li></ol>')
    for address in (str(saved), saved.as_uri()):
        host.start("file", "comments", page_of([]) | {"url": address, "source": address, "path": address})
        assert "private remark" not in json.dumps(host.wait_for("result"))


@pytest.mark.parametrize("ending", [lambda process: process.stdin.close(), lambda process: process.kill()])
def test_no_process_outlives_the_host(host, ending):
    host.start("a", "comments", page_of(TEXTS))
    host.wait_for("result")
    family = [psutil.Process(host.process.pid), *host.workers()]
    assert len(family) > 1
    ending(host.process)
    assert have_ended(family)


def test_the_host_listens_on_loopback_only_and_its_token_is_in_no_command_line(host):
    host.send({"type": "hello", "protocol": 2})
    host.receive()
    process = psutil.Process(host.process.pid)
    assert [link.laddr.ip for link in process.net_connections() if link.status == "LISTEN"] == ["127.0.0.1"]
    assert process.cmdline()[1:] == ["-m", "gistmark.service.bridge"]


def test_busy_history_workers_do_not_hold_up_a_comment_page(host):
    host.start("first", "rows", ROWS, "https://wiki.example")
    answer_as_a_wiki(host, ["Tea is a drink.", "Tea is a hot drink."])
    stopped = host.workers()
    for worker in stopped:
        worker.suspend()
    host.start("stuck", "overview", {"api": "/w/api.php", "title": "Tea"}, "https://wiki.example")
    host.start("page", "comments", page_of(TEXTS))
    assert host.wait_for("result")["job"] == "page"


def test_twenty_jobs_at_once_get_their_own_results(host):
    for tab in range(20):
        host.start(str(tab), "comments", page_of([*TEXTS, f"This is tab {tab}."]))
    results = [host.wait_for("result") for _ in range(20)]
    assert {one["job"]: one["data"]["comments"][-1]["text"] for one in results} == {
        str(tab): f"This is tab {tab}." for tab in range(20)
    }


def test_memory_stays_flat_over_500_jobs(host):
    def memory_after(jobs):
        for job in jobs:
            texts = [f"{TEXTS[at % 3]} {' '.join(f'w{job}x{at}y{n}' for n in range(10))}" for at in range(12)]
            host.start(str(job), "comments", page_of(texts) | {"url": f"https://blog.example/{job}"})
            assert host.wait_for("result")["data"]["summary"]["total"] == 12
        return sum(process.memory_info().rss for process in [psutil.Process(host.process.pid), *host.workers()])

    settled = memory_after(range(50))
    assert memory_after(range(50, 550)) < settled + 15 * limits.MIB


def test_comments_reach_neither_the_disk_nor_the_log(gistmark_home, monkeypatch, tmp_path):
    for variable in ("HOME", "TMPDIR"):
        monkeypatch.setenv(variable, str(gistmark_home))
    with (tmp_path / "log").open("wb") as log, Host(cwd=gistmark_home, stderr=log) as host:
        for params in (page_of(TEXTS), page_of(TEXTS) | {"known": [{"id": 1, "text": TEXTS[0]}]}):
            host.start("a", "comments", params)
            host.wait_for("result")
    assert (tmp_path / "log").read_bytes() == b""
    assert not [path for path in gistmark_home.rglob("*") if path.is_file() and b"battery" in path.read_bytes()]
