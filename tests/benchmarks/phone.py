"""What "Try it" fetches and how soon it answers, and how soon the table does in a long campaign."""

import gzip
import json
from statistics import median

from browser.player import Player, contexts
from hosting import Host, chromium
from rulepress.browser.app import table
from support import copy_book

from .measuring import RULEPRESS, RUNS, measure

REPLAYS = 20
SCENES = 30
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
THREADS = ("CrRendererMain", "DedicatedWorker thread")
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
# The milliseconds from each tap on Roll until its round is on the page. Undo takes each round back.
ROLLS = """async (count) => {
  const view = document.querySelector(".rp-view");
  const heading = () => view.querySelector(".rp-recap h2").textContent;
  const until = (test) => new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!test()) return;
    observer.disconnect();
    resolve();
  }).observe(view, { subtree: true, childList: true, characterData: true, attributes: true }));
  const tap = async (verb) => {
    console.timeStamp(verb);
    const [before, start] = [heading(), performance.now()];
    view.querySelector(`[data-do='["${verb}"]']`).click();
    await until(() => heading() !== before);
    console.timeStamp(`${verb} shown`);
    const taken = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 500));
    return taken;
  };
  const times = [];
  while (times.length < count) {
    times.push(await tap("roll"));
    await tap("undo");
  }
  return times;
}"""


def campaign(context, scenes):
    """A link to so many scenes of SuperSix's largest fight: three rounds of each, and one of the last."""
    player = Player(context, table)
    for number in range(1, scenes + 1):
        player.do(["prepared", "six-oclock"], ["begin"], ["roll"])
        if number < scenes:
            player.do(["roll"], ["roll"], ["next-scene"])
    return player.link


def rolls(browser, host, link):
    """The milliseconds that each round takes, by the clock and in CPU time."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as device:
        page = device.new_page()
        page.goto(f"{host.url}supersix/table/#{link}")
        page.locator(".rp-recap h2").wait_for(timeout=120_000)
        browser.start_tracing(page=page, categories=TRACED)
        times = page.evaluate(ROLLS, REPLAYS)
        return times, list(cpu_times(json.loads(browser.stop_tracing())["traceEvents"]))


def cpu_times(events):
    """Those of the page's and the worker's tasks, from each tap on Roll until its round is shown."""
    names = {each["tid"]: each["args"]["name"] for each in events if each["name"] == "thread_name"}
    tasks = [each for each in events if each["name"] == "RunTask" and "tdur" in each]
    page, worker = ([each for each in tasks if names.get(each["tid"]) == name] for name in THREADS)
    stamps = sorted((e["ts"], e["args"]["data"]["message"]) for e in events if e["name"] == "TimeStamp")
    starts, ends = ([at for at, message in stamps if message == name] for name in ("roll", "roll shown"))
    for start, end in zip(starts, ends, strict=True):
        drawing = [each for each in page if each["ts"] < end and each["ts"] + each["dur"] > start]
        last_drawn = max(each["ts"] for each in drawing)  # what the worker starts then is the folded part
        playing = [each for each in worker if start <= each["ts"] < last_drawn]
        yield sum(each["tdur"] for each in (*drawing, *playing)) / 1000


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
    measure(book := copy_book(folder / "book"), *RULEPRESS, "build", "--no-pdf")
    site, context = book / "site", contexts(book)("supersix")
    first, replays = [], []
    with Host(site) as host, chromium() as browser:
        for _ in range(RUNS):
            times, reading, playing = on_a_new_device(browser, host, TRY_IT, REPLAYS)
            first.append(times[0])
            replays += times[1:]
        at_the_table = {scenes: rolls(browser, host, campaign(context, scenes)) for scenes in (1, SCENES)}
    print(f"Reading the page fetches {compressed(site, reading) / 1e3:.0f} kB, compressed")
    print(f"The first use fetches {compressed(site, playing) / 1e6:.1f} MB more")
    print(f"From a tap to the first strip: {min(first):.0f} ms (best of {RUNS})")
    print(f"A replay takes {median(replays):.0f} ms (median of {len(replays)}; at most {max(replays):.0f})")
    for scenes, (times, cpu) in at_the_table.items():
        print(f"A round of scene {scenes}: {median(times):.0f} ms, {median(cpu):.0f} ms of CPU (medians)")
