"""Hyphens, drop capitals, tables in columns, and links, as they come out on paper."""

import re

import pypdfium2
import pytest

from paper.reading import MM, letters, pages, pdfs, reader
from regression import write
from rulepress.paper.links import with_addresses
from support import append, edit


def boxes(pdf, words):
    """The left, foot, right and head of each letter of `words`, where they are first printed."""
    for leaf in pypdfium2.PdfDocument(pdf):
        text = leaf.get_textpage()
        if found := text.search(words, match_case=True).get_next():
            return [text.get_charbox(index) for index in range(found[0], sum(found))]
    raise AssertionError(f"{words} is not printed")


def test_words_are_hyphenated_in_the_books_language(starter, page):
    manifest = starter / "rules/lantern/game.yml"
    edit(manifest, "languages: [en]", "languages: [de]\nprint: {columns: 2}")
    edit(page, "[two]", "[2]")
    append(page, " ".join(f"{'ja ' * (n % 4)}Geschwindigkeitsbegrenzung" for n in range(40)))
    page.parent.rename(page.parent.with_name("de"))
    text = "\n".join(leaf.extract_text() for leaf in reader(pdfs(starter, "rulebook")[0]).pages)
    starts = set(re.findall(r"(Gesch\w*)-\n", text))
    syllables = {
        "Geschwin",
        "Geschwindig",
        "Geschwindigkeits",
        "Geschwindigkeitsbe",
        "Geschwindigkeitsbegren",
    }
    assert starts and starts <= syllables


@pytest.mark.parametrize("columns", [1, 2])
def test_a_drop_capital_stands_beside_its_lines(starter, page, columns):
    append(starter / "rules/lantern/game.yml", f"style: style.css\nprint: {{columns: {columns}}}")
    css = "@media print { h1 + p::first-letter, .none { float: left; font-size: 3.4em; line-height: .8 } }"
    (starter / "rules/lantern/style.css").write_text(css)
    write(page.with_name("z.md"), "# Last\n\n**Zealous** travellers " + "walk on and on. " * 40)
    [pdf] = pdfs(starter, "rulebook")
    [capital], rest = boxes(pdf, "Z"), boxes(pdf, "ealous")
    assert capital[3] - capital[1] > 18
    assert rest[0][0] >= capital[2] - 1 and capital[1] < rest[0][1] < capital[3]


@pytest.mark.parametrize("frame", ["{}", "::: rule gear played=no\n{}\n:::"])
def test_a_table_too_cramped_for_a_column_runs_across_both(starter, page, frame):
    append(starter / "rules/lantern/game.yml", "print: {columns: 2}")
    cell = "it is hard to say how far the old lamp will throw its light"
    table = f"| First | B | C | D | Final |\n{'|-' * 5}|\n" + f"| {cell} " * 5 + "|"
    append(page, frame.format(table) + "\n\n" + "Words follow. " * 90)
    [pdf] = pdfs(starter, "rulebook")
    assert boxes(pdf, "Final")[0][0] - boxes(pdf, "First")[0][0] > 110 * MM


def test_links_on_paper(starter, page):
    shop = "https://example.org/" + "shop/" * 30 + "?a=1&b=2"
    append(page, f"::: rule buy played=no\nBuy [the lamp]({shop}).\n:::\n\nEmpty:[]() and [here]() end.")
    rulebook, reference = (
        re.sub(r"\s", "", "".join(pages(pdf))) for pdf in pdfs(starter, "rulebook", "reference")
    )
    assert f"thelamp({shop})" in rulebook and f"thelamp({shop})" in reference
    assert "Empty:andhereend." in rulebook


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("<a class='x' href='http://a.example/b'><b>shop</b></a>", "http://a.example/b"),
        ('<a href="mailto:bo@a.example?subject=Hi">Bo</a>', "bo@a.example"),
        ('<a href="https://a.example/&lt;b&gt;">shop</a>', "https://a.example/&lt;b&gt;"),
        ('<a href="https://www.a.example/">www.a.example</a>', None),
        ('<a href="https://a.example/caf%C3%A9">https://a.example/café</a>', None),
        ('<a href="https://a.example"></a>', None),
        ('<a href="#here">here</a>', None),
        ('<svg><a href="https://a.example"><text>map</text></a></svg>', None),
    ],
)
def test_an_address_follows_a_link_unless_its_words_give_it(link, address):
    assert re.findall(r'class="address".*?\((.*)\)', with_addresses(link)) == [address] * bool(address)


def test_a_heading_over_a_rule_does_not_end_a_page(starter, page):
    # Each picture is half a page high and cannot be split, so pages end wherever they can.
    (page.parent / "map.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="500"/>')
    append(
        page,
        "\n\n".join(f"## Region {number}\n\n---\n\n![Map](map.svg) Under {number}" for number in range(4)),
    )
    for leaf in reader(pdfs(starter, "rulebook")[0]).pages[2:]:
        text = letters(leaf.extract_text())
        assert re.findall(r"region(\d)", text) == re.findall(r"under(\d)", text)
