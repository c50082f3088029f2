"""The list of questions in `site/queries.txt`, asked of a site's own search."""

from itertools import groupby
from pathlib import Path
from typing import NamedTuple

LIST = Path(__file__).parent / "site/queries.txt"
FIRST = 3
# Types each query, and gives the search's own words with the addresses of its results.
ASK = """async (queries) => {
  const box = document.querySelector(".rp-search");
  const [input, status] = [box.querySelector("input"), box.querySelector("[role=status]")];
  const answers = [];
  for (const query of queries) {
    status.textContent = "";
    input.value = query;
    input.dispatchEvent(new Event("input"));
    while (!status.textContent) await new Promise((resolve) => setTimeout(resolve, 5));
    answers.push([status.textContent, [...box.querySelectorAll("ol a")].map((link) => link.href)]);
  }
  return answers;
}"""


class Query(NamedTuple):
    reading: str
    typed: str
    places: list

    def is_answered(self, status, addresses):
        if self.places == ["nothing"]:
            return not addresses and status.startswith(("Nothing in", "Rien"))
        ends = tuple(f"{mark}{place}" for place in self.places for mark in "#/")
        return any(address.endswith(ends) for address in addresses[:FIRST])


def listed(file=LIST):
    lines = (line for line in file.read_text(encoding="utf-8").splitlines() if line and line[0] != "#")
    rows = ([cell.strip() for cell in line.split("|")] for line in lines)
    return [Query(reading, typed, places.split()) for reading, typed, places in rows]


def missed(page, site, queries):
    """Each query that is not answered, with what came first."""
    for reading, group in groupby(sorted(queries), lambda query: query.reading):
        page.goto(site + reading)
        page.locator(".rp-search-button").click()
        asked = list(group)
        for query, (status, found) in zip(asked, page.evaluate(ASK, [q.typed for q in asked]), strict=True):
            if not query.is_answered(status, found):
                first = [url.removeprefix(site + reading) for url in found[:FIRST]]
                yield f"{reading} {query.typed}: {status} {first}"
