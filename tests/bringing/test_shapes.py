"""`rulepress new --pages` with each shape of book."""

import pytest

from bringing.brought import Brought

ONE_FILE = """# Zeal

See [gear](#gear), [more gear](#gear-1), [[#Arms]] and [the rest][rest].[^n]

## Gear

```sh
# no chapter
```

%%
# Nor this
%%

# Arms

![Map](art/map.png) [Back](#zeal)

## Gear

[rest]: #arms
[^n]: A note.
"""


@pytest.mark.parametrize("pages", ["", "book.md"], ids=["its folder", "the file"])
def test_one_file_is_split_and_its_links_still_work(tmp_path, pages):
    files = {
        "book.md": ONE_FILE,
        "art/map.png": None,
        "README.md": "# About\n\n[Read](book.md#arms)",
        "a.tex": "",
    }
    brought = Brought(tmp_path, files, pages=pages)
    assert brought.paper == "Zeal Arms" and "into 2 pages" in brought.said
    assert brought.leads("zeal") == ["zeal#gear", "arms#gear", "arms#arms", "arms#arms"]
    assert brought.leads("arms") == ["map.png", "zeal#zeal"]
    assert len(brought.pages["zeal"].footnotes) == 1 and not list(tmp_path.glob("mine/**/a.tex"))
    assert brought.site == ("Zeal Arms" if pages else "Zeal Arms About")


def test_under_one_title_the_chapters_are_the_second_level(tmp_path):
    text = "# Grim: a game\n\nHello.\n\n## Index\n\n### Deep\n\nTwo\n---\n"
    brought = Brought(tmp_path, {"book.md": text}, pages="book.md")
    assert (brought.book.game.manifest.title, brought.paper) == ("Grim: a game", "Grim: a game Index Two")
    assert [heading[:2] for heading in brought.pages["index-2"].headings] == [(1, "Index"), (2, "Deep")]


CHAPTERS = {name: f"# {name.rpartition('/')[2]}\n" for name in ("z", "y", "in/x", "in/w")}
SUMMARY = "# Summary\n\n[Z](z.md)\n\n# Play\n- [X](./in/x.md)\n  - [Y](y.md)\n- [Soon]()\n---\n[W](in/w.md)\n"
NAV = "site_name: Grim\ntheme: {language: fr}\nnav: [z.md, {Play: [in/x.md, {Y: y.md}]}, in/w.md]\nx: !E a"
SIDEBAR = "export default {title: 'Grim', sidebar: ['/z', {title: 'y', children: ['/in/x', '/y']}]}"


@pytest.mark.parametrize(
    ("folder", "settings", "expected"),
    [
        ("src/", {"book.toml": '[book]\ntitle = "Grim"', "src/SUMMARY.md": SUMMARY}, "z Play(x(y)) w"),
        ("docs/", {"mkdocs.yml": NAV}, "z Play(x y) w"),
        ("docs/", {"docs/.vuepress/config.js": SIDEBAR}, "z x y In(w)"),
    ],
    ids=["mdBook", "MkDocs", "VuePress"],
)
@pytest.mark.parametrize("from_the_top", [True, False])
def test_another_tools_menu_gives_the_order(tmp_path, folder, settings, expected, from_the_top):
    files = {f"{folder}{name}.md": text for name, text in CHAPTERS.items()} | settings
    brought = Brought(tmp_path, files, pages="" if from_the_top else folder)
    assert (brought.book.game.manifest.title, brought.paper) == ("Grim", expected)
    assert brought.language == ("fr" if "mkdocs.yml" in settings else "en")


def test_contents_on_the_first_page_give_the_order(tmp_path):
    listed = "# Grim\n\n## One\n\n- [a](e.md)\n- [a](d.md)\n\n## Two\n\n- [a](c.md)\n- [[b]]\n- [a](a.md)\n"
    brought = Brought(tmp_path, {"README.md": listed} | {f"{name}.md": f"# {name}" for name in "abcdef"})
    assert brought.paper == "Grim One(e d) Two(c b a) f"


def test_a_repository_gives_its_title_and_keeps_its_tools(tmp_path):
    listed = "".join(f"- [a]({name}.md)\n" for name in "dcba")
    files = {".git/HEAD": "", "build.py": "", "art/map.png": None, "e.md": "# e\n![[map.png]]"}
    files["README.md"] = f"# Grim\n\n## Table of Contents\n\n{listed}\n## Extras\n\n- [e](e.md)"
    files |= {f"{name}.md": f"# {name}\n\n| d6 Roll | Foe |\n|-|-|\n| 1-6 | Rat |" for name in "abcd"}
    brought = Brought(tmp_path, files)
    assert (brought.book.game.manifest.title, brought.paper) == ("Grim", "Grim d c b a Extras(e)")
    assert "4 of its tables have a header such as “d6 Roll”" in brought.said
    assert not list(tmp_path.glob("mine/**/build.py"))


def test_other_tools_markup_is_rewritten(tmp_path):
    files = {
        "a.md": "a: b\nauthor: Some: body\n\n# A\n\n[TOC]\n\n![Art](https://example.org/a.png)\n",
        "b.md": '+++\ntitle = "B"\n+++\n{% hint style="info" %}\nHot\n{% endhint %}\n\n=== "Tab"\n    Text\n',
        "c.md": "draft: true\n\n# C\n",
        "d.md": "Note: this stays\n\nText.\n\n```example\nroll 2d6\n```\n",
    }
    brought = Brought(tmp_path, files)
    assert brought.paper == "A B D" and brought.pages["a"].front_matter.get("author").text == "Some: body"
    assert "[Art](https://example.org/a.png)" in brought.text("a") and brought.text("d").startswith("Note:")


def test_a_vault_reads_as_it_does_in_obsidian(tmp_path):
    files = {
        ".obsidian/app.json": "{}",
        ".obsidian/templates.json": '{"folder": "Templates"}',
        "Templates/Move.md": "# {{title}}",
        "Moves.md": "![[Aim]]\n![[Bash]]\n![[Cut]]\n\n```dataview\nlist from #move\nsort file.name\n```\n",
        "Aim.md": "# `=this.file.name`\n#move/far\n\n| dice: 1d2 | Hit |\n|-|-|\n| 1-2 | Yes |\n^hits\n",
        "Bash.md": "---\ntags: [move]\n---\nRoll `dice: [[Aim#^hits]]`.",
        "Cut.md": "## Cut\nSharp.",
    }
    brought = Brought(tmp_path, files)
    assert (brought.site, brought.paper) == ("Aim Bash Cut Moves", "Moves")
    assert [heading.level for heading in brought.pages["Cut"].headings] == [1]
    assert brought.leads("Moves")[3:] == ["Aim", "Bash"] and brought.leads("Bash") == ["Aim#^hits"]
    assert brought.book.game.manifest.line_breaks and "| 1d2 |" in brought.text("Aim").replace("|1", "| 1")


@pytest.mark.parametrize(("language", "has_words"), [("fi", False), ("fr-CA", True)])
def test_a_language_that_we_lack_gets_words_to_translate(tmp_path, language, has_words):
    brought = Brought(tmp_path, {"a.md": "# A"}, "--lang", language)
    phrases = brought.book.game.words[language].phrases
    assert ("words.yml" in brought.said, "table-of-contents" in phrases) == (not has_words, not has_words)
