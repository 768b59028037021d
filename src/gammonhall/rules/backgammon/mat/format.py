"""The format as the rest of the package sees it."""

from functools import partial

from gammonhall.rules.backgammon.mat.reader import read_match
from gammonhall.rules.backgammon.mat.text import recognises
from gammonhall.rules.backgammon.mat.writer import write_match
from gammonhall.rules.base import Rules
from gammonhall.rules.gammon.position import Position
from gammonhall.rules.records.file_format import FileFormat


def mat_format(rules: Rules[Position]) -> FileFormat:
    return FileFormat(rules, recognises, partial(read_match, rules), write_match)
