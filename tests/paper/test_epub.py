"""The e-book. Whatever `check` passes gives a valid EPUB with every word, in order."""

import re
import shutil
import subprocess
import sys
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

from rulepress.book_html.lookups import Lookups
from rulepress.epub import make_ebook
from support import append, check, edit, run

XHTML, OPF = "{http://www.w3.org/1999/xhtml}", "{http://www.idpf.org/2007/opf}"
DC = "{http://purl.org/dc/elements/1.1/}"
SELLING = """\
authors: [Ana & Bo, Cy <3]
publisher: Lamp Press
licence: CC BY 4.0
isbn: ISBN 978-0-306-40615-7
blurb: Go **down**, and come back.
"""

# What made-up pages are built from. Each `@` is a new word, or more of the same.
HOLDERS = """
p div span b i a ul ol li dl dt dd table table h2 h4 pre blockquote aside section
center font figure figcaption details summary form button label nav header main ruby rt big tt stat-block dfn
""".split()  # noqa: SIM905
ATTRIBUTES = [
    *('style="top:1\\9;left:+"', 'style="width:calc(1px + (2px*3));right:f(,)"', "hidden", "reversed"),
    *('id="twice"', 'id="a b"', 'id="1:é"', 'name="old"', 'align="center"', 'color="red"', 'onclick="go()"'),
    *('colspan="0"', 'rowspan="2"', 'start="x"', 'value="3"', 'type="disc"', 'lang="en_GB"', 'role="button"'),
    *('style="direction:rtl;color:;position:fixed;*zoom:1"', 'style="{oops"', 'dir="up"', 'scope="all"'),
    *('style="background:url(https://example.org/a.png)"', 'title="&quot;&#1;"', 'xmlns="x"', 'data-X="1"'),
]
LEAVES = [
    *(
        "@",
        "@<br>",
        "@<hr>",
        "@ &nbsp;&#11;&amp; \x81",
        "@<!-- a -- b -->",
        '<input type="checkbox" checked>@',
    ),
    '<svg width="9" height="9" foo="1"><text>@</text></svg>',
    '<a href="https://some_one.example.org/a b|c?d=%zz#e#f">@</a>',
    '<a href="https://exämple.org:81/é">@</a><a href="mailto:a@example.org">@</a><a href="tel:+33 1">@</a>',
    '<a href="#twice">@</a><span id="twice"></span>',
    '<img src="../dot.png" alt="@" width="50%" align="left" border="0">',
    '<img src="data:image/png;base64,AAAA" alt="@">',
    "<dl><dt><h3>@</h3></dt><dd>@</dd></dl>",
    "<math><mi>@</mi></math>",
    "<script>let a = 1 < 2</script>@",
    "<style>p:is(.a, .b) > i::after, :has(b), 3 { content: '<&'; a: {b} } @media print { p {} }</style>@",
]
MARKDOWN = [
    "@ *@* `@` [@](https://example.org) {{{{ dice(3, 5) }}}} [@]{{.index}}",
    "## @\n\n#### @",
    "# @",
    "<td>@</td> <tr><th>@</tr>",
    "- @\n  1. @\n- [x] @",
    "| @ | @ |\n|:-:|--:|\n| @ | @ |",
    "::: tip @\n@\n:::",
    "@\n: @",
    "> @\n\n\\newpage",
    "![@](../dot.png) ![@](../misnamed.jpg) ![@](../photo.webp) ![@](../drawn.svg) ![@](../torn.png)",
    "[@](page-0.md) [@](../index.md) [@](../dot.png)",
    "```python\n@ < 1\n```",
]


def made_up_html(dice, depth=0):
    if depth > 3 or dice.random() < 0.15:
        return dice.choice(LEAVES)
    tag, attributes = dice.choice(HOLDERS), " ".join(dice.sample(ATTRIBUTES, 2))
    inner = [made_up_html(dice, depth + 1) for _ in range(dice.randint(1, 3))]
    if tag == "table":  # what stands outside a cell would be moved in front, as in a browser
        parts = ["<caption>{}</caption>", "<tr><td>{}</td></tr>", "<thead><tr><th>{}</th></tr></thead>"]
        inner = [dice.choice([*parts, "<tfoot><tr><td>{}</td></tr></tfoot>"]).format(one) for one in inner]
    return f"<{tag} {attributes}>{' '.join(inner)}</{tag}>"


def made_up_book(folder, seed, pages):
    """Write pages, and give their words."""
    dice, numbers = Random(seed), count()
    Image.new("RGB", (9, 9)).save(folder / "dot.png")
    Image.new("RGB", (9, 9)).save(folder / "misnamed.jpg", "PNG")
    Image.new("RGB", (3000, 9)).save(folder / "photo.webp")
    (folder / "torn.png").write_bytes((folder / "dot.png").read_bytes()[:40])
    doctype = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    (folder / "drawn.svg").write_text(
        f'{doctype}<svg xmlns="http://www.w3.org/2000/svg" data-x="1"><flow/></svg>'
    )
    (folder / "more").mkdir()
    for page in range(pages):
        blocks = [f"<div>{made_up_html(dice)}</div>" for _ in range(4)] + dice.sample(MARKDOWN, 3)
        text = "\n\n".join(["# @", *dice.sample(blocks, len(blocks)), "@[^n] @[^n]", "[^n]: @"])
        text = re.sub(
            "@(?!example|media)",
            lambda _: f"word{next(numbers)}x",
            text.replace("{{", "{").replace("}}", "}"),
        )
        (folder / f"more/page-{page}.md").write_text(text, encoding="utf-8")
    return [f"word{number}x" for number in range(next(numbers))]


class Opened:
    """An EPUB, as a reader goes through it."""

    def __init__(self, data):
        self.archive = ZipFile(BytesIO(data))
        self.package = ElementTree.fromstring(self.archive.read("book/package.opf"))
        self.items = {item.get("id"): item for item in self.package.iter(f"{OPF}item")}
        files = [self.items[one.get("idref")].get("href") for one in self.package.iter(f"{OPF}itemref")]
        self.texts = {file: ElementTree.fromstring(self.archive.read(f"book/{file}")) for file in files}

    def all(self, tag):
        return [element for text in self.texts.values() for element in text.iter(XHTML + tag)]

    def said(self):
        """The chapters' words, with each picture's description in its place."""
        bodies = (text.find(f"{XHTML}body") for file, text in self.texts.items() if "chapter" in file)
        markup = "".join(ElementTree.tostring(body, "unicode") for body in bodies)
        return " ".join(re.sub(r'<[^>]*?(?: alt="([^"]*)"[^>]*)?>', r"\1", markup).split())

    def target(self, link):
        file, _, anchor = link.get("href").partition("#")
        return self.texts[file].find(f".//*[@id='{anchor}']")

    def meta(self, name):
        return [
            one.text for one in self.package.iter(f"{OPF}meta") if one.get("property") == f"schema:{name}"
        ]


def ebook(project, *options):
    result = run(project, "print", "lantern", "epub", "-o", "out.epub", *options)
    assert result.exit_code == 0, result.output
    return Opened((project / "out.epub").read_bytes())


def epubcheck(file):
    """What it objects to. Debian's command is a jar, which only some systems run by its name."""
    program = Path(shutil.which("epubcheck"))
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar"] * program.read_bytes().startswith(b"PK") + [program]
    said = subprocess.run([*command, "--failonwarnings", "--quiet", file], capture_output=True, text=True)
    return said.returncode, said.stderr


def test_any_book_gives_a_valid_epub_with_every_word_in_order(starter, page):
    words = made_up_book(page.parent, seed=29, pages=40)
    append(manifest := page.parents[1] / "game.yml", SELLING + "style: style.css\nprint: {index: true}")
    edit(manifest, "theme: classic", "theme: comic")
    manifest.with_name("style.css").write_text(
        "@page { margin: 0 } h1 { background: url(en/dot.png); & b { top: 0 } }"
    )
    assert not [problem for problem in check(starter)["problems"] if problem["severity"] == "error"]
    book = ebook(starter)
    assert list(dict.fromkeys(re.findall(r"word\d+x", book.said()))) == words
    assert epubcheck(starter / "out.epub") == (0, "")


def test_a_bundled_book_is_valid_and_in_its_language(checked, tmp_path):
    game = next(game for game in checked.games if game.name == "supersix")
    data = make_ebook(Lookups(checked), checked.books[game], "fr").epub
    (tmp_path / "book.epub").write_bytes(data)
    assert epubcheck(tmp_path / "book.epub") == (0, "")
    book = Opened(data)
    assert book.package.findtext(f".//{DC}language") == "fr"
    assert {text.get("lang") for text in book.texts.values()} == {"fr"}
    assert book.meta("accessModeSufficient") == ["textual"] and "(p." not in book.said()


def test_it_names_its_makers_and_has_a_cover(starter, page):
    append(page.parents[1] / "game.yml", SELLING)
    append(page, "![](map.png)")
    Image.new("RGB", (9, 9)).save(page.with_name("map.png"))
    book = ebook(starter)
    said = {
        name: [one.text for one in book.package.iter(DC + name)] for name in ("creator", "rights", "source")
    }
    assert said == {
        "creator": ["Ana & Bo", "Cy <3"],
        "rights": ["CC BY 4.0"],
        "source": ["urn:isbn:9780306406157"],
    }
    assert "978" not in book.package.findtext(f".//{DC}identifier")
    assert "Lamp Press" in "".join(book.texts["title.xhtml"].itertext())
    assert book.meta("accessModeSufficient") == ["textual,visual"]
    assert "alternativeText" not in book.meta("accessibilityFeature")
    cover = Image.open(book.archive.open(f"book/{book.items['cover'].get('href')}"))
    assert (
        cover.size == (1600, 2400) and cover.convert("L").crop((300, 1650, 1300, 2000)).getextrema()[0] < 60
    )


def test_the_authors_picture_is_the_cover(starter, page):
    append(page.parents[1] / "game.yml", "cover: front.png")
    Image.new("RGB", (60, 90), "blue").save(picture := page.parents[1] / "front.png")
    book = ebook(starter)
    assert book.archive.read(f"book/{book.items['cover'].get('href')}") == picture.read_bytes()


def test_contents_links_and_notes_lead_where_they_say(starter, page):
    append(page, "See [the deep](z.md#deep).")
    page.with_name("z.md").write_text("# Below\n\nDark.[^1]\n\n# Further\n\n## Deep\n\n[^1]: Very dark.")
    book = ebook(starter)
    links = {"".join(link.itertext()).strip(): link for link in book.all("a")}
    assert "".join(book.target(links["the deep"]).itertext()) == "Deep"
    assert "".join(book.target(links["Further"]).itertext()) == "Further"
    assert "Very dark." in "".join(book.target(links["1"]).itertext())
    assert book.target(links["↑"]) is links["1"]


def test_an_example_reads_in_order_with_its_dice_as_text(starter, page):
    append(page, "Suppose {{ dice(3, 5) }} came up.")
    said = ebook(starter).said()
    assert "Suppose 3 5 came up." in said
    assert re.search(r"Round 1 .*?Wren rolls (\d) and (\d)\..*? \1 .*?\2 .*?Round 2", said)


def test_a_players_ebook_holds_no_secret(starter, page):
    Image.new("RGB", (77, 9)).save(page.with_name("lair.png"))
    append(page, "Ask [the butler]{audience=gm} %% or the cook %% first.")
    append(page, "::: {audience=gm}\n## Twist\n\nPoison.[^1] ![Lair](lair.png)\n:::\n\n[^1]: Hemlock.")
    page.with_name("plot.md").write_text("---\naudience: gm\n---\n# Treason\n")
    secrets = [
        b"butler",
        b"Twist",
        b"Poison",
        b"Hemlock",
        b"Treason",
        page.with_name("lair.png").read_bytes(),
    ]
    held, names = {}, set()
    for audience in ("players", "gm"):
        book = ebook(starter, "--audience", audience)
        whole = b"".join(map(book.archive.read, book.archive.namelist()))
        held[audience] = [secret for secret in (*secrets, b"the cook") if secret in whole]
        names.add(book.package.findtext(f".//{DC}identifier"))
    assert held == {"players": [], "gm": secrets} and len(names) == 2


def test_a_build_makes_it_only_if_it_is_listed_and_without_pango(starter, page):
    line = append(page, "Take [the e-book](epub/rulebook.epub).")
    assert [problem["line"] for problem in check(starter)["problems"]] == [line]
    append(page.parents[1] / "game.yml", "print: {documents: [rulebook, epub]}")
    script = "import sys; sys.modules['weasyprint'] = None; from rulepress.cli import main; main()"
    subprocess.run([sys.executable, "-c", script, "build", "--no-pdf"], cwd=starter, check=True)
    assert (
        "Take the e-book (online)."
        in Opened((starter / "site/lantern/epub/rulebook.epub").read_bytes()).said()
    )
    for linking in ("downloads/index.html", "index.html"):
        html = (starter / "site/lantern" / linking).read_text("utf-8")
        assert re.search(r'epub/rulebook.epub" download="lantern-en-rulebook.epub"', html)


@pytest.mark.parametrize(
    ("options", "said"),
    [(("-o", "mkdocs.yml"), "stays"), (("--paper", "a4"), "any screen"), (("-o", "a.pdf"), "a.epub")],
)
def test_what_the_command_refuses(starter, options, said):
    result = run(starter, "print", "lantern", "epub", *options)
    assert result.exit_code == 2 and said in result.stderr


@pytest.mark.parametrize("size", [13, 16, 28])
def test_a_wide_table_breaks_no_word_and_keeps_its_cells_in_line(starter, page, visit, tmp_path, size):
    rows = [
        "Armour|Cost|Class|Strength|Stealth|Weight",
        "-|-|-|-|-|-",
        "Leather|1,500 gp|11|13|Disadvantage|10",
    ]
    append(page, "\n".join(f"|{row}|" for row in rows))
    ebook(starter)
    shutil.unpack_archive(starter / "out.epub", tmp_path / "read", "zip")
    reader = visit((tmp_path / "read/book/chapter-1.xhtml").as_uri())
    reader.add_style_tag(content=f"html {{ font-size: {size}px }}")
    head, body = reader.locator("table", has_text="Leather").evaluate("""async (table) => {
      await document.fonts.ready;
      return [...table.rows].map((row) => [...row.cells].map((cell) => {
        const word = new Range();
        word.selectNodeContents(cell.firstChild);
        word.setEnd(cell.firstChild, cell.textContent.split(" ")[0].length);
        return [Math.round(cell.getBoundingClientRect().left), word.getClientRects().length];
      }));
    }""")
    assert head == body and {lines for _, lines in head} == {1}
    assert reader.evaluate("document.documentElement.scrollWidth") == 360
