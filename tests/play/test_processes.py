"""A process hears the tables that it holds, all of each, and no others."""

from tests.support.client import eventually


def test_only_a_process_that_holds_a_table_hears_its_plays_and_sketches(two_sites, monkeypatch):
    first, second = two_sites
    notices, heard = second.core.database.notices, []
    for kind in ("appended", "sketch", "fence"):
        handler = notices._handlers.get(kind, lambda *_: None)
        notices.on(kind, lambda sender, data, kind=kind, then=handler: heard.append(kind) or then(sender, data))
    table, people = first.four()

    async def send_fence():
        first.core.database.notices.send("fence", None)

    def heard_of_a_turn():
        heard.clear()
        mover = people[first.stranger.view(table)["to_move"]]
        mover.play(table)
        with mover.socket(table) as page:
            page.send("sketch", marks=[["1", "2"]])
            page.drain()
        # Notices keep their order.
        first.run(send_fence())
        eventually(lambda: "fence" in heard, "the last notice")
        return heard[:-1]

    assert heard_of_a_turn() == []
    with second.stranger.socket(table) as watcher:
        watcher.next()
        assert heard_of_a_turn() == ["appended", "sketch"]
    monkeypatch.setattr("gammonhall.play.cache.IDLE", 0)
    eventually(lambda: not second.core.cache.loaded(table), "the table to be forgotten")
    # Changes of topic keep their order too.
    second.run(notices.listen("other"))
    assert heard_of_a_turn() == []


def test_an_entry_stored_just_before_listening_begins_is_not_lost(two_sites, monkeypatch):
    first, second = two_sites
    table, people = first.four()
    mover, listen = people[first.stranger.view(table)["to_move"]], second.core.database.notices.listen

    async def play_then_listen(topic):
        mover.play(table)
        await listen(topic)

    monkeypatch.setattr(second.core.database.notices, "listen", play_then_listen)
    with second.stranger.socket(table) as watcher:
        assert watcher.next()["turn"] == first.stranger.view(table)["turn"] > 1
