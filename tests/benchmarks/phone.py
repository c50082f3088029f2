"""What "Try it" fetches and how soon it answers, against the last release's site in the same browser."""

import gzip
from statistics import median

from hosting import Host, chromium
from support import copy_book

from .measuring import RELEASE, RULEPRESS, RUNS, earlier_release, measure

REPLAYS = 20
# The milliseconds until each strip that Python has played is on the page. The first counts from "Try it".
TRY_IT = """async (replays) => {
  const until = (selector) => new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    resolve();
  }).observe(document.body, { subtree: true, childList: true }));
  const times = [];
  let start = performance.now();
  document.querySelector("#example-felicia-grey-trial .rp-try-open").click();
  await until('[data-do="roll"]');
  while (times.length <= replays) {
    document.querySelector('[data-do="roll"]').click();
    await until('.rp-try > :first-child:not([aria-busy="true"])');
    times.push(performance.now() - start);
    start = performance.now();
  }
  return times;
}"""


def on_a_new_device(browser, host, script, argument=None):
    """What the script gives, and the files that the page and then the script asked for."""
    host.requests.clear()
    with browser.new_context(viewport={"width": 360, "height": 740}) as device:
        page = device.new_page()
        page.goto(f"{host.url}supersix/conflicts/", wait_until="networkidle")
        page.locator(".rp-try-open").first.wait_for()
        read = len(host.requests)
        return page.evaluate(script, argument), host.requests[:read], host.requests[read:]


def compressed(site, paths):
    files = (site / path / "index.html" if path.endswith("/") else site / path for path in set(paths))
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def run(folder):
    source, environment = earlier_release(folder)
    measure(source, *RULEPRESS, "build", "--no-pdf", env=environment)
    measure(copy_book(folder / "book"), *RULEPRESS, "build", "--no-pdf")
    site = folder / "book" / "site"
    earlier, first, replays = [], [], []
    with Host(source / "site") as reference, Host(site) as host, chromium() as browser:
        for _ in range(RUNS):
            earlier.append(on_a_new_device(browser, reference, TRY_IT, 0)[0][0])
            times, reading, playing = on_a_new_device(browser, host, TRY_IT, REPLAYS)
            first.append(times[0])
            replays += times[1:]
    print(f"Reading the page fetches {compressed(site, reading) / 1e3:.0f} kB, compressed")
    print(f"The first use fetches {compressed(site, playing) / 1e6:.1f} MB more")
    print(f"From a tap to the first strip, at {RELEASE}: {min(earlier):.0f} ms (best of {RUNS})")
    print(
        f"From a tap to the first strip, now: {min(first):.0f} ms, or {min(first) / min(earlier):.2f} of that"
    )
    print(f"A replay takes {median(replays):.0f} ms (median of {len(replays)}; at most {max(replays):.0f})")
