"""The short cuts' frames against the library's."""

from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from gammonhall.web.sockets.frames import ascii_text, is_whole, text_frame

LENGTHS = [0, 1, 125, 126, 65535, 65536]


def sent(opcode, data, **flags):
    return Frame(opcode, data, **flags).serialize(mask=True)


@pytest.mark.parametrize("length", LENGTHS)
def test_a_frame_is_what_the_library_would_send(length):
    assert text_frame(b"x" * length) == Frame(Opcode.TEXT, b"x" * length).serialize(mask=False)


@pytest.mark.parametrize("length", LENGTHS)
def test_text_under_64_kb_is_read_as_the_library_sent_it(length):
    text = ("0123456789" * 7000)[:length]
    assert ascii_text(sent(Opcode.TEXT, text.encode())) == (text if length < 65536 else None)


def test_everything_else_is_left_to_the_library():
    plain = sent(Opcode.TEXT, b"a message")
    others = [b"", plain[:1], plain[:-1], plain * 2, b"\xc1" + plain[1:], text_frame(b"without a mask")]
    others += [sent(Opcode.TEXT, "é".encode()), sent(Opcode.TEXT, b"a", fin=False), sent(Opcode.BINARY, b"a")]
    assert set(map(ascii_text, others)) == {None}
    assert not is_whole(sent(Opcode.TEXT, b"a", fin=False))


@given(st.lists(st.tuples(st.sampled_from([Opcode.TEXT, Opcode.BINARY]), st.integers(0, 140)), min_size=1, max_size=4))
def test_data_is_whole_exactly_where_a_frame_ends(kinds):
    frames = [sent(opcode, b"x" * length) for opcode, length in kinds]
    data = b"".join(frames)
    assert [end for end in range(1, len(data) + 1) if is_whole(data[:end])] == list(accumulate(map(len, frames)))
