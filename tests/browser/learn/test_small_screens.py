"""Every page of every lesson, on the smallest screens and in the longer language."""

import pytest
from playwright.sync_api import expect

from gammonhall.rules import VARIANTS

SCREENS = [(320, 568), (390, 664), (568, 320), (667, 331), (1024, 500)]
OUT_OF_SIGHT = """async () => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const inside = (it, outer) => ["left", "top"].every((edge) => it[edge] >= outer[edge] - 1) &&
    ["right", "bottom"].every((edge) => it[edge] <= outer[edge] + 1);
  const faults = [], screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const pages = document.querySelectorAll("#pages section");
  for (const [index, page] of pages.entries()) {
    location.hash = index;
    while (page.hidden) await new Promise((done) => setTimeout(done));
    const check = (selector, outer) => {
      for (const it of document.querySelectorAll(selector)) {
        const whole = inside(it.getBoundingClientRect(), outer) && it.scrollWidth <= it.clientWidth + 1;
        if (it.offsetParent && !whole) faults.push(`${index}: ${it.textContent.trim()}`);
      }
    };
    check(".lesson-buttons button", box(".lesson-panel"));
    check("#pages :is(.task, nav a)", box("#pages"));
    if (!inside(box(".lesson-panel"), screen)) faults.push(`${index}: the panel`);
    if (Math.min(box(".board").width, box(".board").height) < 215) faults.push(`${index}: the board`);
  }
  return faults;
}"""


# The others of a family have nearly the same texts.
LESSONS = [
    pytest.param(name, marks=() if name == rules.family and rules.leads else pytest.mark.slow)
    for name, rules in VARIANTS.items()
    if rules.has_lesson
] + [pytest.param(f"{name}/cube", marks=pytest.mark.slow) for name, rules in VARIANTS.items() if rules.has_cube]


@pytest.mark.parametrize("variant", LESSONS)
def test_the_task_the_buttons_and_the_board_are_in_sight(shared_site, new_page, variant):
    page = new_page(f"{shared_site.url}/learn/{variant}", size="phone", locale="fr", device_scale_factor=1)
    expect(page.locator("#onward")).to_have_text("Commencer")
    faults = {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = page.evaluate(OUT_OF_SIGHT)
    assert faults == {screen: [] for screen in SCREENS}
