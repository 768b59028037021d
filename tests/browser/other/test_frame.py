"""What every page has: its theme, its menu, and a word for browsers that are too old."""

from playwright.sync_api import expect


def test_a_browser_that_is_too_old_is_told_so(shared_site, new_page):
    page = new_page(f"{shared_site.url}/dice")
    expect(page.locator("#too-old")).to_be_hidden()
    page.add_init_script("CSS.supports = (feature) => !feature.includes(':has')")
    page.reload()
    expect(page.get_by_role("alert").first).to_contain_text("Safari 15.4")


def test_the_theme_follows_the_system_until_another_is_chosen(shared_site, new_page):
    page = new_page(f"{shared_site.url}/dice", theme="dark")
    dark, light = "rgb(25, 21, 18)", "rgb(245, 239, 228)"
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.emulate_media(color_scheme="light")
    expect(page.locator("body")).to_have_css("background-color", light)
    page.get_by_role("button", name="light and dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", dark)


def test_the_menu_opens_by_key_or_finger_and_closes_on_escape_or_a_touch_elsewhere(shared_site, new_page):
    page = new_page(f"{shared_site.url}/dice", size="phone")
    button, menu = page.get_by_role("button", name="Menu"), page.locator("#site-menu")
    expect(menu).to_be_hidden()
    button.press("Enter")
    expect(menu.get_by_role("link").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(button).to_be_focused()
    button.tap()
    expect(menu).to_be_visible()
    page.touchscreen.tap(5, 600)
    expect(menu).to_be_hidden()
    expect(button).to_have_attribute("aria-expanded", "false")
