import pytest

from gammonhall.errors import InvalidError
from gammonhall.features.accounts.names import check_account_name, name_keys, shape_keys
from tests.features.accounts.doors import sign_in
from tests.support.client import PASSWORD

PERSIAN, SINHALA, JAPANESE = "گل\u200cناز", "ශ්\u200dරී", "アン・リー"


@pytest.mark.parametrize(
    ("taken", "alike"),
    [
        *[("Ada", other) for other in ("ADA", "Аdа", "Ａｄａ", "A d.a", "𝐀𝐝𝐚", "A・da")],
        *[("Ian", "lan"), ("Bill", "Bi11"), ("modern", "rnodem"), ("Bo", "B0"), ("Zoé", "Zoe\u0301"), ("HAT", "НАТ")],
        *[("Дима", "дима"), ("Наташа", "наташа"), ("İlknur", "ilknur"), ("Işık", "ışık")],
        *[("گلناز", PERSIAN), ("ශ්රී", SINHALA), ("アンリー", JAPANESE)],
    ],
)
def test_names_that_look_alike_are_one_name(taken, alike):
    assert name_keys(taken)[0] == name_keys(alike)[0] or shape_keys(taken)[0] == shape_keys(alike)[0]


def test_names_in_any_script_are_welcome_and_distinct():
    names = ["Ada", "Bo", "Zoé", "Zoė", "Zoe", "Дима", "李小龍", "محمد", "नमस्ते", "O'Neil", "Jean-Luc 2"]
    names += [PERSIAN, SINHALA, JAPANESE, "র\u200d্যাব"]
    for name in names:
        check_account_name(name)
    assert len({name_keys(name)[0] for name in names}) == len({shape_keys(name)[0] for name in names}) == len(names)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *[(f"A{mark}da", "invisible") for mark in "\u200b\u3164\ufe0f\u00ad\u200c\u200d"],
        *[(name, "invisible") for name in ("\u200cگل", "گل\u200c", "گل\u200c\u200cناز")],
        *[("Ada!", "“!”"), ("-x", "begins"), ("・アン", "begins"), ("a" + "\u0301" * 9, "accents")],
    ],
)
def test_a_refused_name_is_told_its_fault_in_plain_words(name, cause):
    with pytest.raises(InvalidError, match=cause):
        check_account_name(name)


def test_a_name_signs_in_however_it_is_typed_and_cannot_be_taken_twice(site):
    for name, typed in [("İlknur", "ilknur"), (PERSIAN, "گلناز"), (JAPANESE, "アン リー")]:
        account = site.stranger.sign_up(name)
        assert (account.name, sign_in(site, typed).json()["id"]) == (name, account.id)
        assert site.stranger.post("/api/accounts", name=typed, password=PASSWORD).status_code == 409
        assert site.stranger.post("/api/guests", name=typed).status_code == 409


def test_nobody_can_pass_for_a_deleted_player(site):
    assert site.stranger.post("/api/guests", name="Anonymous").status_code == 409
    assert site.guest().request("PATCH", "/api/me", json={"name": "anonymous"}).status_code == 409
