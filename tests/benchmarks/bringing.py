"""`new --pages` and `check` on books of 500 and 2,000 pages, each page with a sound link and a broken one."""

import shutil
from functools import partial

from bringing import office
from bringing.brought import write_all

from .measuring import RULEPRESS, best, measure

SIZES = (500, 2000)
TEXT = "The warden rolls, and the party loses a torch. " * 20


def page(number, sound, broken):
    return f"# Page {number}\n\n{TEXT}\n\n## More\n\nSee {sound} and {broken}.\n\n"


def vault(count):
    pages = {
        f"Part {n % 20}/Page {n}.md": page(
            n, f"[it](Page%20{n // 2}.md)", f"[[Pgae {n}]] [it](Gone%20{n}.md)"
        )
        for n in range(count)
    }
    return pages | {".obsidian/app.json": "{}"}


def mdbook(count):
    pages = {f"src/in/p{n}.md": page(n, f"[it](p{n // 2}.md)", f"[it](q{n}.md)") for n in range(count)}
    summary = "".join(f"- [Page](in/p{n}.md)\n" for n in range(count))
    return pages | {"book.toml": "", "src/SUMMARY.md": summary}


def notion(count):
    def link(n):
        return f"[it](https://www.notion.so/Page-{n:032x})"

    pages = {f"Book/Page {n:032x}.md": page(n, link(n // 2), f"[it](Gone{n}.md)") for n in range(count)}
    return pages | {f"Book {'f' * 32}.md": "# Book\n\n" + "\n\n".join(map(link, range(count)))}


def one_file(count):
    chapters = (page(n, f"[it](#page-{n // 2})[^{n}]", f"[it](#gone-{n})") for n in range(count))
    return {"book.md": "".join(chapters) + "".join(f"[^{n}]: A note.\n" for n in range(count))}


def word(count):
    def chapter(n):
        links = (
            f'<w:hyperlink w:anchor="{to}">{office.run("it")}</w:hyperlink>' for to in (f"p{n // 2}", "gone")
        )
        mark = f'<w:bookmarkStart w:id="{n}" w:name="p{n}"/>'
        hidden = office.run("A secret.", "<w:vanish/>")
        return office.paragraph(mark, f"Page {n}", style="H1") + office.paragraph(TEXT, hidden, *links)

    return {"book.docx": office.docx(*map(chapter, range(count)))}


def bring(folder):
    shutil.rmtree(folder / "mine", ignore_errors=True)
    return measure(folder, *RULEPRESS, "new", "mine", "--pages", "old")


def run(folder):
    for shape in (vault, mdbook, notion, one_file, word):
        jobs = {}
        for count in SIZES:
            book = folder / f"{shape.__name__}-{count}"
            write_all(book / "old", shape(count))
            check = partial(measure, book / "mine", *RULEPRESS, "check", says=f"{count:,} errors", status=1)
            jobs |= {f"new, {book.name}": partial(bring, book), f"check, {book.name}": check}
        costs = [cost.cpu_seconds for cost in best(jobs, runs=1)]
        new, check = (large / small for small, large in zip(costs[:2], costs[2:], strict=True))
        print(f"Four times the pages take {new:.1f} times the CPU to bring, and {check:.1f} to check\n")
