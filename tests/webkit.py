"""Read, search, play and go offline in WebKit, the engine of Safari: `make webkit`, on Debian or Ubuntu.

`python tests/webkit.py SITE` takes a site of the bundled book that is built already.
"""

import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from hosting import Host
from support import build, copy_book

PATIENCE_SECONDS = 60


class Reader:
    """Someone at the site. Each method waits for what it needs."""

    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, path):
        self.driver.get(self.host.url + path)

    def see(self, selector, text=""):
        def shown(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed() and text in each.text), None)

        wait = WebDriverWait(
            self.driver, PATIENCE_SECONDS, ignored_exceptions=[StaleElementReferenceException]
        )
        return wait.until(shown, f"no {selector} with {text!r}")

    def tap(self, selector, text=""):
        element = self.see(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def tap_in_app(self, selector, text=""):
        self.see('.rp-view[aria-busy="false"]')
        self.tap(selector, text)


def reading(reader):
    reader.open("supersix/conflicts/")
    reader.see("#example-felicia-grey-trial .rp-die")


def searching(reader):
    reader.open("supersix/")
    reader.tap(".rp-search-button")
    reader.see(".rp-search input").send_keys("weekness")
    reader.see(".rp-search ol a", "eakness")


def trying_it(reader):
    reader.open("supersix/conflicts/")
    reader.tap("#example-felicia-grey-trial .rp-try-open")
    reader.tap('[data-do="roll"]')
    reader.see(".rp-try-yours")


def building(reader):
    reader.open("superclique/builder/")
    reader.tap_in_app("[data-start*=random]")
    reader.see('.rp-view[aria-busy="false"]')
    reader.see(".rp-form input[type=text]").send_keys("Zed")
    reader.see(".rp-proof-sheet", "Zed")
    reader.see('.rp-view[aria-busy="false"]')
    reader.driver.refresh()
    reader.see(".rp-state", "Zed is ready")


def playing(reader):
    reader.open("superclique/table/")
    reader.tap_in_app('[data-start="{}"]')
    reader.tap_in_app(".rp-chip", "The nest")
    reader.tap_in_app(".rp-main")
    reader.tap_in_app("[data-odds]")
    reader.see(".rp-forecast", "margin")
    reader.tap_in_app(".rp-main")
    reader.see(".rp-seat .rp-die")


def playing_offline(reader):
    reader.open("superclique/downloads/")
    reader.see(".rp-in-safari", "seven days")
    reader.tap(".rp-offline-keep")
    reader.see(".rp-offline-forget")
    reader.host.stop()
    playing(reader)


def main(site):
    with Host(site) as host, webdriver.WebKitGTK() as driver:
        driver.set_window_size(400, 900)
        print(f"WebKitGTK {driver.capabilities['browserVersion']}")
        for task in (reading, searching, trying_it, building, playing, playing_offline):
            task(Reader(driver, host))
            print(f"passed: {task.__name__.replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if not sys.argv[1:]:
            build(copy_book(Path(scratch)))
        main(Path(*sys.argv[1:] or [scratch, "site"]))
