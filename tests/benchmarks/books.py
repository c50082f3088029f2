"""`build`: the bundled book, and a long book against a third of it."""

import shutil
from functools import partial
from itertools import count

from support import append, copy_book, edit

from .measuring import RULEPRESS, best, measure

PAGES, RULES, EXAMPLES = 150, 250, 500

PROSE = "The passage narrows, the air grows cold, and somebody has to go first with the lamp. " * 5
RULE = """\
::: rule rule-{number} "Rule {number}" played=no
In passage {number}, whoever holds the lamp rolls first. The others follow in any order.
:::
"""
EXAMPLE = """\
```example
title: Passage {number}
play: delve
cast:
  wren: {{name: Wren {number}}}
rounds:
  - wren: {{dice: [{low}, 4]}}
  - wren: {{dice: [6, {low}]}}
expect:
  oil.wren: 2
```
"""


def long_book(folder, pages):
    """The starter in the comic theme, which costs more to draw, with its share of rules and examples."""
    measure(folder.parent, *RULEPRESS, "new", folder.name)
    edit(folder / "rules/lantern/game.yml", "theme: classic", "theme: comic")
    for page in range(pages):
        rules = (RULE.format(number=n) for n in range(page, RULES * pages // PAGES, pages))
        numbers = range(page, EXAMPLES * pages // PAGES, pages)
        examples = (EXAMPLE.format(number=n, low=n % 4 + 1) for n in numbers)
        text = "\n\n".join([f"# Chapter {page}", PROSE, *rules, "## In play", PROSE, *examples])
        (folder / f"rules/lantern/en/chapter-{page}.md").write_text(text, encoding="utf-8")
    return folder


def build(project, **options):
    return measure(project, *RULEPRESS, "build", says="rendered", **options)


def cold(project, **options):
    for name in ("site", ".cache"):
        shutil.rmtree(project / name, ignore_errors=True)
    return build(project, **options)


def printed(game, document):
    """`print`, for the game in this folder, with no PDF in the cache."""
    shutil.rmtree(game.parents[1] / ".cache/rulepress/pdf", ignore_errors=True)
    return measure(game.parents[1], *RULEPRESS, "print", game.name, document, says="Wrote")


def edited(project, edits):
    append(project / "rules/lantern/en/chapter-20.md", f"Sentence {next(edits)} is new.")
    return build(project)


def run(folder):
    book = copy_book(folder / "book")
    best(
        {
            "the bundled book, cold": partial(cold, book),
            "the same, with nothing changed": partial(build, book),
        },
        runs=1,
    )
    print()
    short, long = long_book(folder / "short", PAGES // 3), long_book(folder / "long", PAGES)
    third, whole, _ = best(
        {
            "a third of the long book, cold": partial(cold, short),
            f"{PAGES} pages, {RULES} rules, {EXAMPLES} examples, cold": partial(cold, long),
            "the same, with one chapter edited": partial(edited, long, count()),
        },
        runs=1,
    )
    print(f"\nThe long book takes {whole.cpu_seconds / third.cpu_seconds:.1f} times the CPU of its third")
