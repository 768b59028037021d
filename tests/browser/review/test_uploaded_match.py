import pytest
from playwright.sync_api import expect

from tests.analysis.games import ENGINE_PATIENCE
from tests.browser.table.seating import button, reads

SESSION = """ 0 point match

 Game 1
 Ada : 0                        Bo Lee : 0
  1)                             31: 8/5 6/5
  2)  Doubles => 2                Beavers => 4
  3) 65: 24/13                   42: 8/4 6/4
                                  Wins 4 points

 Game 2
 Ada : 0                        Bo Lee : 4
  1) 61: 13/7 8/7                64:
"""


@pytest.mark.slow
def test_a_session_from_another_program_is_reviewed_game_by_game(site, new_page):
    page = new_page(f"{site.url}/review", size="phone")
    page.locator("#file").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": SESSION.encode()})
    reads(page, "#score", "Game 1 · Money play")
    page.locator("#next").click()
    reads(page, "#turn", "Bo Lee beavers to 4.")
    page.get_by_role("link", name="Next game").click()
    reads(page, "#score", "Game 2")
    page.get_by_role("tab", name="Match").click()
    expect(page.locator("#match-panel .games tbody tr")).to_have_text(["Game 10+4 4", "Game 204"])
    button(page, "Analyse the whole match").click()
    expect(page.locator("#match-panel .seats")).to_contain_text("Bo Lee", timeout=1000 * ENGINE_PATIENCE)
