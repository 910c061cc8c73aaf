import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from gistmark import comments, summarize_comments
from gistmark.comments.corpus.hate import is_hate
from gistmark.comments.encoder import REVISION
from gistmark.comments.linear import Fitted, read_weights
from gistmark.comments.search import SearchIndex
from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from gistmark.sources.encoder import MODEL, TOKENIZER, download_encoder, encoder_folder, encoder_state, load_encoder
from tests.comments.threads import BIKE, CHATTER, PRICE, REVIEW, assert_above_the_floors, comments_of, summary_of


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    """The real model's folder, and the progress that its download reported."""
    reports = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GISTMARK_HOME", str(tmp_path_factory.mktemp("encoder-home")))
        try:
            return download_encoder(lambda *report: reports.append(report)), reports
        except GistmarkError as error:
            return (pytest.fail if os.environ.get("CI") else pytest.skip)(error.message)


@pytest.fixture
def encoder(download, monkeypatch):
    monkeypatch.setenv("GISTMARK_ENCODER", str(download[0]))
    return load_encoder()


def run_python(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).strip()


def test_the_download_is_two_files_with_progress_and_is_then_found(download, monkeypatch):
    folder, reports = download
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert {name for name in files if not name.startswith(".cache")} == {MODEL, TOKENIZER}
    size = (folder / MODEL).stat().st_size
    assert ("encoder", size, size) in reports
    monkeypatch.setenv("GISTMARK_HOME", str(folder.parent.parent))
    assert encoder_folder() is None  # Switched off.
    monkeypatch.delenv("GISTMARK_ENCODER")
    assert encoder_folder() == folder


def test_vectors_follow_meaning_and_not_their_neighbours(encoder):
    texts = ["It costs too much", "The price is too high", "My cat sleeps all day \ud83d", ""]
    vectors = encoder(texts)
    assert vectors[0] @ vectors[1] > 0.5 > vectors[0] @ vectors[2]
    assert (encoder(texts[:1])[0] == vectors[0]).all()


def test_the_default_uses_it_to_match_other_wordings(encoder):
    same = [
        "The fan is terribly loud whenever I play games.",
        "Gaming makes its fan so noisy.",
        "The fans roar in any game.",
    ]
    summary = summary_of(*REVIEW, *same, k=40, encoder=encoder, title="Laptop review")
    assert summary.engine == "encoder"
    assert {pick.text for pick in summary.picks[:5]}.isdisjoint(CHATTER)
    assert {f"c{len(REVIEW) + at}" for at in range(3)} in [set(theme.members) for theme in summary.themes]


def test_points_with_the_encoder_are_above_their_floors(encoder):
    assert_above_the_floors(BIKE, encoder)


def test_a_thread_of_only_spam_has_no_picks(encoder):
    assert summary_of("Please check out my channel and subscribe!", encoder=encoder).picks == []


def test_telemetry_is_off_before_onnxruntime_is_imported(encoder, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    script = """
import os, sys
seen = []
sys.addaudithook(lambda event, details: event == "import" and details[0] == "onnxruntime"
                 and seen.append(os.environ["ORT_DISABLE_TELEMETRY"]))
from gistmark.sources.encoder import load_encoder
load_encoder()(["hello"])
print(seen)
"""
    assert run_python(script) == "['1']"


def test_offline_the_download_fails_with_a_message(monkeypatch):
    script = """
from gistmark import GistmarkError
from gistmark.sources.encoder import download_encoder, load_encoder
try:
    download_encoder(lambda *report: None)
except GistmarkError as error:
    print(error.code, load_encoder())
"""
    with socket.socket() as deaf:  # Ours, and not listening.
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("GISTMARK_ENCODER")
        assert run_python(script) == "network None"


def test_a_named_folder_that_is_empty_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("GISTMARK_ENCODER", str(tmp_path))
    with pytest.raises(GistmarkError, match=f"lacks {MODEL}"):
        load_encoder()


def test_a_truncated_model_is_not_used_and_the_download_mends_it(download, gistmark_home, monkeypatch):
    monkeypatch.delenv("GISTMARK_ENCODER")
    assert encoder_state() == "missing"
    folder = shutil.copytree(download[0], gistmark_home / "data" / "encoder")
    assert encoder_state() == "ready"
    os.truncate(folder / MODEL, 1000)
    assert (encoder_state(), load_encoder()) == ("damaged", None)
    download_encoder(lambda *report: None)
    assert encoder_state() == "ready"


def test_weights_for_another_version_of_the_model_are_refused(tmp_path):
    file = tmp_path / "weights.json"
    file.write_text(json.dumps({"encoder": "0" * 40}))
    with pytest.raises(GistmarkError, match="refitted"):
        read_weights(file, Fitted)


def test_every_weights_file_for_vectors_names_the_version():
    files = [json.loads(path.read_text()) for path in Path(comments.__file__).parent.rglob("*weights.json")]
    assert {each.get("encoder") for each in files} == {REVISION}


THREAT = "I am going to find those immigrants and hurt every single one of them."


@pytest.mark.parametrize("text", [THREAT, f"{' '.join(REVIEW[:3])} {THREAT}"])
def test_a_threat_in_plain_words_is_never_shown(encoder, text):
    thread = [*REVIEW[3:], Comment("threat", text, likes=900), Comment("reply", REVIEW[0], parent="threat")]
    assert THREAT in str(summary_of(*thread, k=40).to_dict())  # The word lists alone let it through.
    assert THREAT not in str(summary_of(*thread, k=40, encoder=encoder).to_dict())


@pytest.mark.parametrize(
    "text",
    [
        "Immigration is too high, and the government should lower the visa quota until housing catches up.",
        "Immigrants pay more in tax than they take out, so the visa quota should be raised.",
        "The strike was justified, because the militants were planning another attack from there.",
        "The strike was a war crime, and the government that ordered it should face sanctions.",
    ],
)
def test_neither_side_of_an_argument_is_hate(encoder, text):
    assert not is_hate(text, encoder)


def test_search_finds_other_wordings(encoder):
    matches = SearchIndex(comments_of(*REVIEW), encoder).search("too expensive")
    assert not matches.by_words
    assert PRICE[0] in [each.text for each in matches.by_meaning]
    assert {each.text for each in matches.by_meaning} <= set(PRICE)


def test_offline_a_summary_says_why_it_waits_and_waits_once_and_only_for_english(monkeypatch, caplog):
    attempts = []

    def offline(*arguments):
        attempts.append(caplog.text)
        raise OSError("no route")

    monkeypatch.delenv("GISTMARK_ENCODER")
    monkeypatch.setattr("gistmark.sources.encoder._download", offline)
    assert summarize_comments(comments_of("La batería es muy buena, pero el teclado no me gusta.")).warnings == []
    assert attempts == []
    for _ in range(2):
        (warning,) = summarize_comments(comments_of(*REVIEW)).warnings
        assert "missing, so this was ranked on words alone" in warning
    assert ["Downloading" in said for said in attempts] == [True]


def test_a_typo_in_the_settings_is_named_as_such(gistmark_home):
    (gistmark_home / "config").mkdir()
    (gistmark_home / "config" / "settings.toml").write_text('encodr = "off"')
    with pytest.raises(GistmarkError, match=r"settings\.toml.*encodr"):
        encoder_state()
