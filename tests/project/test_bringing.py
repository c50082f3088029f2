"""`rulepress new --pages`: a folder of Markdown becomes a book, with no engine."""

import re

import pytest
from PIL import Image

from regression import write
from support import build, check, contents, run


@pytest.fixture
def brought(tmp_path):
    """From a Jekyll site, whose book is one of its folders."""
    (tmp_path / "site/img").mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(tmp_path / "site/img/map.png")
    for name, text in {
        "players.md": "---\ntitle: For players\nnav_order: 1\n---\n[Traps](/book/wardens/traps/#pits).",
        "players/zeal.md": "---\nnav_order: 1\n---\n# Zeal",
        "players/arms.md": "---\nnav_order: 2\n---\n# Arms\n\n![Map](/img/map.png) %% cut this %%",
        "wardens/traps.md": "# Traps\n\n## Pits",
    }.items():
        write(tmp_path / "site/book" / name, text)
    before = contents(tmp_path / "site")
    assert run(tmp_path, "new", "grim-tales", "--pages", "site/book").exit_code == 0
    assert contents(tmp_path / "site") == before
    return tmp_path / "grim-tales"


def test_it_checks_and_gets_only_the_documents_that_have_something_in_them(brought):
    assert check(brought) == {"examples": 0, "passed": 0, "problems": []}
    assert run(brought, "build").exit_code == 0
    book = brought / "site/grim-tales"
    assert {file.name for file in book.glob("pdf/*.pdf")} == {"rulebook-a4.pdf", "rulebook-letter.pdf"}
    assert {file.parent.name for file in book.glob("*/index.html")} == {"players", "downloads"}


def test_folders_are_parts_and_every_link_leads_somewhere(brought):
    build(brought)
    page = brought / "site/grim-tales/players/arms/index.html"
    html = page.read_text(encoding="utf-8")
    menu = html.partition("md-nav--primary")[2]
    assert list(dict.fromkeys(re.findall("For players|Zeal|Arms|Wardens|Traps", menu))) == [
        *("For players", "Zeal", "Arms", "Wardens", "Traps")
    ]
    assert "cut this" not in html
    for file in (page, brought / "site/index.html"):
        links = re.findall(r'(?:href|src)="([^"#:]+)["#]', file.read_text(encoding="utf-8"))
        assert [link for link in links if not (file.parent / link).exists()] == []


def test_a_folder_with_no_markdown_is_refused(tmp_path):
    write(tmp_path / "empty/notes.txt", "Nothing")
    result = run(tmp_path, "new", "mine", "--pages", "empty")
    assert (result.exit_code, (tmp_path / "mine").exists()) == (2, False)
