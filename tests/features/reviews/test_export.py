"""The operator's file of all public games."""

import gzip
import json

import gammonhall
from gammonhall.features.reviews import export
from tests.analysis.games import analysed
from tests.features.accounts.doors import delete, operator
from tests.features.moderation.conftest import admin  # noqa: F401


def played(white, black, *, finish=True, **options):
    players = {"white": white, "black": black}
    table = white.open("tourne-case", "me open", **options)["id"]
    view = black.do(table, "join", seat="black")
    for _ in range(3):
        view = players[view["to_move"]].play(table)
    white.do(table, "chat", channel="table", text="a secret word")
    if finish:
        white.do(table, "resign")
    return table


def test_the_export_has_the_public_games_with_reviews_and_no_chat(site, admin, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setattr(export, "BATCH", 1)
    keeper, ada, bo = operator(site), site.stranger.sign_up("Ada"), site.stranger.sign_up("Bodil")
    listed, rated = played(ada, bo, public=True), played(ada, bo, rated=True)
    played(ada, bo)
    played(keeper, ada, public=True, finish=False)
    review = analysed(ada, listed)["review"]
    delete(bo)

    text = gzip.decompress(keeper.get("/api/operator/games").content)
    games = {game["id"]: game for game in map(json.loads, text.splitlines())}
    assert games.keys() == {listed, rated}
    assert b"secret word" not in text
    assert b"Bodil" not in text
    game, rules = games[listed], gammonhall.variant("tourne-case")
    assert (game["tags"]["White"], game["review"]) == ("Ada", review)
    assert game["result"] == {"winner": "black", "points": 2, "reason": "resign"}
    position = rules.parse(game["start"])
    for turn in game["turns"]:
        position = rules.parse_play(position, turn["dice"], turn["play"]).result
    assert str(position) == game["turns"][-1]["position"] == ada.view(listed)["position"]

    for name, read in (("games.jsonl", bytes), ("games.jsonl.gz", gzip.decompress)):
        assert admin("export", str(tmp_path / name)) == (0, "Games exported: 2.\n")
        assert (
            json.loads(
                next(line for line in read((tmp_path / name).read_bytes()).splitlines() if listed.encode() in line)
            )
            == game
        )
