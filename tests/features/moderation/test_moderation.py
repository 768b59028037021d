import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.features.moderation.service import FORMER_PLAYERS_KEPT
from gammonhall.table.limits import DAY
from tests.features.accounts.doors import delete, operator, unread, whole_database
from tests.support.client import PASSWORD, succeeded


def test_only_a_reader_can_show_a_team_message_to_the_operator(site, admin):
    table, people = site.four()
    message = people["silver"].do(table, "chat", channel="team", text="rude")["chat"][0]["id"]
    assert people["gold"].post(f"/api/tables/{table}/report", message=message).status_code == 404
    for _ in range(2):
        succeeded(people["bronze"].post(f"/api/tables/{table}/report", message=message, reason="unkind"))
    status, output = admin("reports")
    assert (status, output.count("wrote 'rude'"), "'unkind'" in output) == (0, 1, True)
    assert admin("dismiss", output.split()[0]) == admin("reports") == (0, "")


def test_the_operators_commands_act_on_a_running_site(site, admin):
    table, people = site.four()
    silver, gold = people["silver"], people["gold"]
    admin("mute", silver.id, "--hours", "1")
    assert "muted" in silver.send(table, "chat", channel="table", text="hi").json()["detail"]
    site.time.advance(2 * 3600)
    silver.do(table, "chat", channel="table", text="hi")
    with gold.socket(table) as socket:
        socket.next()
        admin("ban", gold.id)
        with pytest.raises(ConnectionClosed):
            socket.until(lambda message: False)
    with gold.socket(table) as socket:
        socket.send("resign", command_id="r")
        assert socket.until(lambda message: message["type"] == "problem")["status"] == 403
        assert admin("close", table) == (0, "")
        assert socket.until(lambda message: message.get("result"))["result"]["reason"] == "aborted"
    assert admin("ban", "Nobody") == (2, "gammonhall: No account has that name.\n")


def test_the_operator_resets_a_password_without_learning_the_new_one(site, admin):
    ada = site.stranger.sign_up("Ada")
    _, code = admin("reset", "ada")
    assert ada.get("/api/me").status_code == 401
    assert (
        site.stranger.post("/api/recovery", name="Ada", code=ada.codes[0], password="something new").status_code == 403
    )
    succeeded(site.stranger.post("/api/recovery", name="Ada", code=code, password="something new"))


def reported(reporter, author):
    table = author.do(reporter.open("tourne-case", "me open"), "join", seat="black")["id"]
    message = author.do(table, "chat", channel="table", text="rude words")["chat"][-1]["id"]
    succeeded(reporter.post(f"/api/tables/{table}/report", message=message, reason="my reason"))
    return table


def is_free(site, name):
    return site.stranger.post("/api/guests", name=name).is_success


def test_deleting_a_banned_account_keeps_its_reports_and_its_name_for_a_year(site, admin):
    keeper, troll, ada = operator(site), site.stranger.sign_up("Troll"), site.stranger.sign_up("Ada")
    reported(ada, troll)
    admin("ban", "Troll")
    delete(troll)
    delete(ada)
    site.run(site.services.moderation.forget_former())
    (report,) = keeper.get("/api/operator/reports").json()["items"]
    assert (report["text"], report["author"]["former_name"], report["reason"]) == ("rude words", "Troll", "")
    assert "'Troll'" in admin("reports")[1]
    assert site.stranger.post("/api/accounts", name="TR0LL", password=PASSWORD).status_code == 409
    assert (is_free(site, "troll"), is_free(site, "Ada")) == (False, True)
    site.time.advance(FORMER_PLAYERS_KEPT + DAY)
    site.run(site.services.moderation.forget_former())
    stored = whole_database(site)
    assert ("Troll" in stored, "rude words" in stored, is_free(site, "troll")) == (False, False, True)


def test_an_account_that_is_deleted_to_dodge_a_ban_can_still_be_banned_and_pardoned(site, admin):
    troll = site.stranger.sign_up("Troll")
    reported(site.guest(), troll)
    delete(troll)
    assert (admin("ban", troll.id), is_free(site, "troll")) == ((0, ""), False)
    assert (admin("ban", troll.id, "--undo"), is_free(site, "troll")) == ((0, ""), True)
    admin("dismiss", admin("reports")[1].split()[0])
    site.run(site.services.moderation.forget_former())
    assert "Troll" not in whole_database(site)


def test_an_operator_cannot_be_banned(site, admin):
    keeper = operator(site)
    assert keeper.post(f"/api/operator/players/{keeper.id}/ban", on=True).status_code == 422
    assert admin("ban", "Keeper") == (2, "gammonhall: Keeper is an operator, and so cannot be banned.\n")
    assert keeper.get("/api/operator/reports").status_code == 200


def test_a_player_banned_from_the_command_line_is_gone_from_their_tables_at_once(site, admin):
    site.dice.opening(0)
    table, people = site.four(rated=True)
    site.dice.opening(5, 2)
    silver, bronze = people["silver"], people["bronze"]
    waiting = silver.open("tourne-case", "me open")
    over = silver.do(bronze.do(silver.open("tourne-case", "me open"), "join", seat="black"), "resign")
    silver.do(over, "rematch")
    admin("ban", silver.id)
    bronze.wait_for(waiting, lambda view: view["status"] == "finished")
    bronze.wait_for(table, lambda view: view["you"]["moving"])
    assert bronze.play(table)["turn"] > 1
    assert bronze.send(over, "rematch").status_code == 409
    assert bronze.do(table, "resign")["result"]["reason"] == "resign"


def test_a_player_is_told_of_a_mute_a_ban_and_their_lifting(site, admin):
    ada, keeper = site.guest(), operator(site)
    admin("ban", ada.id, "--undo")
    assert unread(ada) == []
    succeeded(keeper.post(f"/api/operator/players/{ada.id}/mute", hours=168))
    admin("ban", ada.id)
    assert unread(ada) == [
        "The operator has muted you in all chats for 7 days.",
        "The operator has banned you from this site. You can still watch.",
    ]
    admin("mute", ada.id, "--hours", "0")
    admin("ban", ada.id, "--undo")
    assert unread(ada) == [
        "The operator has lifted your mute. You can write in chats again.",
        "The operator has lifted your ban. You can play again.",
    ]
