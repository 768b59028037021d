import re
import textwrap
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gammonhall.rules import Outcome, RulesError
from gammonhall.rules.records.lines import MAX_BYTES
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.records.text import MAX_TURNS, split_record
from tests.analysis.games import fair_game

CASES = Path(__file__).parents[1] / "cases"
RECORDS = sorted((CASES / "records").glob("*.gmn"))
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
    "name", ["Zoë Müller", "ÀÉÎÕÜ", "Œuf’s", "Иван", "李雷", "گل\u200cناز", "🎲🎲", "charset=cp1252 é"]
)
def test_names_survive_every_encoding_that_can_hold_them_in_short_and_long_records(name):
    for record in (read_record(CLEAN), read_record(RECORDS[0].read_text())):
        for encoding in ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
            with suppress(UnicodeEncodeError):
                saved = str(replace(record, tags={"Silver": name})).encode(encoding)
                assert split_record(saved).tags["Silver"].value == name, encoding


@pytest.mark.parametrize("path", sorted((CASES / "pasted").glob("*.gmn")), ids=lambda path: path.stem)
def test_a_pasted_record_is_the_same_game(path):
    record, reference = (read_record(file.read_bytes()) for file in (path, path.with_stem("reference")))
    assert (record.positions, len(record.turns)) == (reference.positions, 3)


@pytest.mark.parametrize("width", [31, 72, 78, 100_000])
@pytest.mark.parametrize("name", ["team-gammon", "tourne-case"])
def test_a_whole_game_may_be_run_together_wrapped_anywhere_and_quoted_twice(name, width):
    game = fair_game(name)
    lines = textwrap.wrap(" ".join(str(game).split()), width, break_long_words=False, break_on_hyphens=False)
    assert read_record("\n".join(f"> > {line}" for line in lines)) == game


def test_a_comment_in_a_record_on_one_line_does_not_swallow_the_turns_after_it():
    first, second = read_record(f"{HEAD}1. S 64: 24/14\n; bold\n2. P 33: 1/4(4)".replace("\n", " ")).turns
    assert (first.comments, second.dice) == (("bold",), (3, 3))
    (only,) = read_record(f"{HEAD}1. S 64: 24/14 ; fearing 2. P 33: 1/4(4)").turns
    assert only.comments == ("fearing 2. P 33: 1/4(4)",)


@pytest.mark.parametrize("title", ["Club night", "Final", "Silver cup, 12 May", "Start of the season", "12 May"])
@pytest.mark.parametrize("form", ["{} TAG\n", "TAG {}\n", "[{}]\nTAG\n", "[{}] TAG\n", "TAG [{}]\n"])
def test_a_title_may_share_a_line_with_a_tag_or_be_in_brackets(form, title):
    tag, rest = CLEAN.split("\n", 1)
    record = read_record(form.format(title).replace("TAG", tag) + rest)
    assert record == replace(read_record(CLEAN), comments=(title,))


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
        "６４：２４－１８，１８－１４",
        "64 24 18, 18 14",
        "64: 24*18*14 {bold} ; very",
    ],
)
def test_a_turn_may_be_typed_in_many_ways_in_a_record_and_at_a_table(turn):
    record = read_record(HEAD + turn)
    (read,) = record.turns
    assert (read.dice, str(read.play.result)) == ((6, 4), "14,24x7/18x8/1x8/7x8 PBGS")
    assert record.rules.parse_play(record.start, (6, 4), turn) == read.play


@pytest.mark.parametrize("turn", ["66 pass", "W 66: no move", "66:", "1. W 66: -", "66", "66 : passe"])
def test_a_passed_turn_may_be_typed_in_many_ways_in_a_record_and_at_a_table(turn):
    record = read_record(TOURNE_CASE.format("bar,1,5/7,8,9 W") + turn + "\nB 11: 9/10")
    assert [str(turn.play) for turn in record.turns] == ["pass", "9/10"]
    assert str(record.rules.parse_play(record.start, (6, 6), turn)) == "pass"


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
        pytest.param(HEAD + ";" * 2001, "Line 3: A tag, turn or comment has at most 2000", id="too long a line"),
        pytest.param(b"\n" * (MAX_BYTES + 1), "at most 512 kB", id="too large"),
        (b"\x81\x8d\x90", "not text"),
        (TOURNE_CASE.format("0,0,0/0,0,0 W") + "White ran", "write it as 1. W 32: 4/7 0/2,"),
        (TOURNE_CASE.format("0,0,0/0,0,0 W") + "W 21: run", "such as 4/7"),
        (HEAD + "1. S 64: 24/14\n2. P 3: 1/4", "Line 4: .* is not a turn"),
        (HEAD + "{a\nb} 1. S 64: 24/14 2. P 33:\n1/4(4)\n3. B 21: 18/1", "Line 6: '18/1' cannot be played"),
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
