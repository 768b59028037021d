import re

import pytest

from gammonhall.cli.bench import bench


@pytest.mark.slow
def test_every_measurement_runs_and_is_reported(capsys):
    bench(games=4)
    printed = capsys.readouterr().out
    for figure in (
        r"two cores: [\d,]+ turns a second, [\d.]+ times one core",
        r"the batch is \d+ times as fast",
        r"OpenSpiel's backgammon: ",
        r"team-gammon, ms of one core per play, .* level 5 [\d.]+",
        r"median: [\d.]+ ms alone, [\d.]+ ms beside 10 level-5 tables",
        r"2 level-5 tables for 1.4 s: \d+ of \d+ plays were hurried",
        r"5 against baseline: .*wins less luck [\d.]+%",
    ):
        assert re.search(figure, printed), figure
