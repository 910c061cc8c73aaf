import json
import struct
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.service.framing import read_frames, write_message
from gistmark.service.messages import decode_incoming


def written(*messages):
    stream = BytesIO()
    for message in messages:
        write_message(stream, message)
    return stream.getvalue()


@given(st.lists(st.binary(max_size=300)))
def test_messages_come_back_as_they_were_written(messages):
    assert list(read_frames(BytesIO(written(*messages)))) == messages


@given(st.lists(st.binary(min_size=1, max_size=40), min_size=1), st.data())
def test_a_cut_stream_gives_its_whole_frames_and_then_one_error(messages, data):
    cut = data.draw(st.integers(1, len(messages[-1]) + 3))
    *whole, last = read_frames(BytesIO(written(*messages)[:-cut]))
    assert whole == messages[:-1]
    assert last.code == "bad-message"


@given(st.text(min_size=1, max_size=8), st.integers(-40, 40), st.sampled_from([1, 3]))
def test_no_frame_passes_the_browsers_limit_and_parts_join_to_the_message(unit, over, mebibytes):
    size = len(json.dumps(unit, ensure_ascii=False).encode()) - 2
    message = json.dumps(unit * (mebibytes * limits.MIB // size + over), ensure_ascii=False).encode()
    frames = list(read_frames(BytesIO(written(message))))
    assert max(map(len, frames)) <= limits.MIB
    if frames != [message]:
        parts = [json.loads(frame) for frame in frames]
        assert "".join(part["text"] for part in parts).encode() == message
        assert [part["last"] for part in parts] == [False] * (len(parts) - 1) + [True]


def test_a_frame_past_the_limit_is_refused_and_the_next_is_read():
    size = limits.MESSAGE_SIZE.most + 1
    refused, following = read_frames(BytesIO(struct.pack("=I", size) + bytes(size) + written(b"{}")))
    assert (refused.code, following) == ("too-large", b"{}")


@pytest.mark.parametrize(
    ("sent", "read"),
    [("a\ud83d", "a\ufffd"), ("\ude00a", "\ufffda"), ("😀", "😀"), ("\\ud83d", "\\ud83d"), ("\\\ud83d", "\\\ufffd")],
)
def test_half_an_emoji_does_not_spoil_a_message(sent, read):
    assert decode_incoming(json.dumps({"type": "cancel", "job": sent}).encode()).job == read


@given(st.binary(max_size=60))
def test_any_other_bytes_are_a_bad_message(data):
    with pytest.raises(GistmarkError) as caught:
        decode_incoming(data)
    assert caught.value.code == "bad-message"
