from playwright.sync_api import expect

from tests.browser.driving import SIZES, centre, place

START = "24x8/18x8/1x8/7x8 SPBG"
UNDER_A_SECOND_TAP = """() => {
  document.querySelector(".cube").dispatchEvent(new MouseEvent("click"));
  const { x, y, width, height } = document.querySelector(".board-ways button").getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2).className;
}"""


def test_the_cube_is_worked_by_finger_mouse_and_keyboard_and_only_when_there_is_a_choice(new_bench):
    bench = new_bench(**SIZES["phone"])
    page, cube = bench.show(START, team="top"), bench.find(".cube")
    expect(cube).to_be_hidden()
    bench.run("settings.speed.set('off'); board.setCube({value: 2, owner: 'bottom'})")
    expect(page.get_by_role("img", name="The cube is at 2, and belongs to Pearl and Gold.")).to_be_visible()
    page.touchscreen.tap(*centre(cube))
    expect(bench.find(".board-ways")).to_have_count(0)

    bench.run("board.setCube({value: 1, choices: ['double']})")
    page.touchscreen.tap(*centre(cube))
    page.get_by_role("button", name="Cancel").tap()
    page.mouse.click(*centre(cube))
    page.get_by_role("button", name="Double to 2", exact=True).click()

    bench.run(
        "board.setDice([6, 4]); board.setCube({value: 2, owner: 'bottom', offeredTo: 'top', choices: ['take', 'drop']})"
    )
    expect(cube.locator("text")).to_have_text("4")
    expect(bench.find(".die")).to_have_count(0)
    page.get_by_role("button", name="The cube is offered to Silver and Bronze at 4.").press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Drop, and lose 2", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    assert bench.events("cube") == [{"choice": "double"}, {"choice": "drop"}]

    # The second half of a double tap falls where the question has just opened, and must not answer it.
    assert bench.run(UNDER_A_SECOND_TAP) == "board-ways"
    bench.run("board.setCube({value: 1, crawford: true})")
    expect(bench.find(".board-ways")).to_have_count(0)
    expect(page.get_by_role("img", name="Crawford game: no doubling.")).to_be_visible()
    shortened = place(page, "off", "top").bounding_box()["height"]
    bench.run("board.setCube(null)")
    expect(cube).to_be_hidden()
    assert place(page, "off", "top").bounding_box()["height"] > shortened
