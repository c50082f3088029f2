"""Working the builder and the table in a real browser."""

from playwright.sync_api import expect


def settled(page):
    """Wait until the engine has answered all that was asked of it."""
    expect(page.locator(".rp-view")).to_have_attribute("aria-busy", "false")
    return page


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()
    return settled(page)


def tap_main(page):
    """Begin, Roll or Next scene."""
    page.locator(".rp-main").click()
    return settled(page)


def open_file(page, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
    page.locator("input[type=file]").first.set_input_files(file)
    return settled(page)


def saved(page, selector, folder):
    with page.expect_download() as saving:
        page.locator(selector).click()
    saving.value.save_as(file := folder / saving.value.suggested_filename)
    return file


def shared(page):
    """The link that Share gives."""
    page.locator("[data-share]").click()
    return page.locator(".rp-app-notice input").input_value()


def keep_offline(page):
    """On a game's downloads page."""
    expect(page.locator(".rp-offline-size")).to_contain_text("M")
    page.locator(".rp-offline-keep").click()
    expect(page.locator(".rp-offline-forget")).to_be_visible()
