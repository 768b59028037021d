import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gammonhall.rules import Outcome, RulesError
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.records.text import MAX_BYTES, MAX_TURNS

RECORDS = sorted((Path(__file__).parents[1] / "cases" / "records").glob("*.gmn"))
HEAD = '[Variant "team-gammon"]\n[Start "24x8/18x8/1x8/7x8 SPBG"]\n'
CLEAN = HEAD + '[Silver "Zoë Müller"]\n\n1. S 64: 24/18 18/14\n2. P 33: 1/4 1/4 1/4 1/4\n'
TOURNE_CASE = '[Variant "tourne-case"]\n[Start "{}"]\n'
quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_whole_game_ends_where_it_says_and_is_written_back_unchanged(path):
    record = read_record(path.read_bytes())
    assert record.turns[-1].comments == (f"ends in {record.positions[-1]}",)
    assert str(record) == path.read_text()


SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "UTF-16, high byte first": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "accents as separate marks": unicodedata.normalize("NFD", CLEAN),
    "blank lines and indents": "\n\n" + CLEAN.replace("\n", "  \n\n\t"),
    "no-break spaces": CLEAN.replace(": ", ":\u00a0"),
    "curly quotes": re.sub(r'"(.*)"', r"“\1”", CLEAN),
    "no quotes": CLEAN.replace('"', ""),
    "tags on one line": CLEAN.replace("]\n[", "] ["),
    "letter case": CLEAN.upper().replace("ZOË MÜLLER", "Zoë Müller"),
    "the game's title as its name": CLEAN.replace("team-gammon", "Team Gammon"),
    "no turn numbers": re.sub(r"(?m)^\d\. ", "", CLEAN),
    "fenced for a forum": f"```text\n{CLEAN}```",
    "dice still on the table": CLEAN + "3. B 21:",
    "an open result": CLEAN + '[Result "*"]',
}


@pytest.mark.parametrize("form", SAVED)
def test_a_record_as_people_save_it_is_the_clean_one(form):
    assert str(read_record(SAVED[form])) == CLEAN


@pytest.mark.parametrize(
    "turn",
    [
        "1) Silver 6-4: 24/18/14",
        "1 S 4-6 24-18, 18-14",
        "1: s 6,4: 24–18 18–14",
        "1.S64:24/18 18/14",
        "1 64: 24/18/14",
        "1. (64) 24/18/14!?",
        "S: 6 4: 24/18/14.",
        "64 24/18 18/14",
        "6-4 24-18-14",
        "64: 18/14 24/18*",
    ],
)
def test_a_turn_may_be_typed_in_many_ways(turn):
    (read,) = read_record(HEAD + turn).turns
    assert (read.dice, str(read.play.result)) == ((6, 4), "14,24x7/18x8/1x8/7x8 PBGS")


@pytest.mark.parametrize("turn", ["66 pass", "W 66: no move", "66:", "1. W 66: -", "66"])
def test_a_passed_turn_may_be_typed_in_many_ways(turn):
    record = read_record(TOURNE_CASE.format("bar,1,5/7,8,9 W") + turn + "\nB 11: 9/10")
    assert [str(turn.play) for turn in record.turns] == ["pass", "9/10"]


def test_titles_comments_and_unknown_tags_are_kept():
    record = read_record(f'Club night, 12 May\n{HEAD}[Venue "Café"]\n; cold\nS 64: 24/14 ; bold\n# very')
    assert record.tags == {"Venue": "Café"}
    assert (record.comments, record.turns[0].comments) == (("Club night, 12 May", "cold"), ("bold", "very"))


def test_a_game_that_ended_on_the_board_has_its_result_without_the_tag():
    assert read_record(TOURNE_CASE.format("11,12,12/0,0,0 W") + "W 11: 11/12").result == Outcome("white", 2)


@pytest.mark.parametrize("result", ["Top 1 Resign", "bottom 1 time", "none 0 aborted"])
def test_a_game_may_end_off_the_board(result):
    assert f'[Result "{result.lower()}"]' in str(read_record(f'{CLEAN}[Result "{result}"]'))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1: The record has no Variant tag"),
        ('[Variant "tourne-case"]', r'no Start tag: .* \[Start "0,0,0/0,0,0 [WB]"\]'),
        ('\n[Variant "chess"]', "Line 2: There is no game called 'chess'"),
        (HEAD.replace("24x8", "24x9"), "Line 2: Silver has 9 checkers"),
        (HEAD + '[Silver "Ada', "Line 3: .* is not a tag"),
        (HEAD + '[Gold "Ada"]\n[gold "Bo"]', "Line 4: The tag 'Gold' has another value on line 3"),
        (CLEAN + CLEAN, "Line 7: .* a record holds one game"),
        ("1. S 64: 24/14\n" + HEAD, "Line 1: The tags must come before the turns"),
        (HEAD + "Silver ran", "Line 3: 'Silver ran' is not a turn"),
        (HEAD + "1. S 74: 24/14", "Line 3: '74' is not a roll"),
        (HEAD + "1. P 64: 1/11", "Line 3: The roll here is Silver's"),
        (HEAD + "2. S 64: 24/14", "Line 3: This is turn 1, but it is numbered 2"),
        (HEAD + "1. S 64: 24/18", r"Line 3: .*Both dice .*\(G3\)"),
        (HEAD + "1. S 64:\n2. P 11: 1/5", "Line 3: The play is empty"),
        (TOURNE_CASE.format("0,0,0/0,0,2 W") + "W 21: 0/3", r"Line 3: '0/3' could mean .* or "),
        (TOURNE_CASE.format("12,12,12/0,0,0 B") + "B 21: 0/3", "Line 3: The game is already over"),
        (CLEAN + '[Result "top 1 home"]', "Line 7: .* the game is not over"),
        (CLEAN + '[Result "top 2 resign"]', "Line 7: .* by the rules it is 'top 1 resign'"),
        (CLEAN + '[Result "none 0 time"]', "Line 7: .* needs a winner"),
        (CLEAN + '[Result "1-0"]', "Line 7: '1-0' is not a result"),
        (TOURNE_CASE.format("12,12,12/0,0,0 B") + '[Result "black 2 home"]', "by the rules it is 'white 2 home'"),
        pytest.param(HEAD + "66 pass\n" * (MAX_TURNS + 1), "at most 2000 turns", id="too many turns"),
        pytest.param(HEAD + ";" * 2001, "Line 3: A line has at most 2000", id="too long a line"),
        pytest.param(b"\n" * (MAX_BYTES + 1), "at most 256 kB", id="too large"),
        (CLEAN.encode("utf-16")[:-1], "damaged UTF-16"),
    ],
)
def test_what_is_ambiguous_or_illegal_is_refused_with_the_line_and_the_cause(text, message):
    with pytest.raises(RulesError, match=message):
        read_record(text)


@quickly
@given(st.lists(st.sampled_from(['"', "\\", "]", "[", "\n", "\r", "\u2028", ";", " ", 'Result "top 1 time"', "é"])))
def test_a_name_cannot_break_out_of_its_tag(pieces):
    name = "".join(pieces)
    written = replace(read_record(CLEAN), tags={"Silver": name})
    assert read_record(str(written).encode()) == replace(written, tags={"Silver": " ".join(name.splitlines())})


@quickly
@given(st.integers(0, len(CLEAN)), st.integers(0, 8), st.binary(max_size=6) | st.text(max_size=6).map(str.encode))
def test_a_damaged_record_is_refused_or_reads_back_the_same(at, cut, noise):
    clean = CLEAN.encode()
    record = None
    with suppress(RulesError):
        record = read_record(clean[:at] + noise + clean[at + cut :])
    if record:
        assert read_record(str(record)).turns == record.turns
