"""Each tool's book reads as that tool showed it."""

import base64

import pytest

from bringing.brought import Brought, zipped
from bringing.office import png

GOOGLE = f"""# Saltmarsh

Contents  \n[**One: Runners\t2**](#one:-runners)

[Harm (and Healing)\t8](#harm-\\(and-healing\\))

#\x20

# **One: Runners** {{#one:-runners}}

Add \\+2. Read [Harm](#harm-\\(and-healing\\)) and [the second](#gear-&-coin-1)\\!

## Gear & Coin {{#gear-&-coin}}

![][image1]

# Two

Mark. {{#mark:-it}}

## Harm (and Healing) {{#harm-(and-healing)}}

## Gear & Coin {{#gear-&-coin-1}}

[image1]: <data:image/png;base64,{base64.b64encode(png()).decode()}>
"""


def test_google_docs(tmp_path):
    brought = Brought(tmp_path, {"book.md": GOOGLE}, pages="book.md")
    assert (brought.manifest.title, brought.paper) == ("Saltmarsh", "One: Runners Two")
    assert brought.leads("one-runners") == ["two#harm-and-healing", "two#gear-coin-1", "image1.png"]
    assert brought.shown("one-runners") == "One: Runners Add +2. Read Harm and the second! Gear & Coin"


ROOT, WALK, BUY, CHARMS, SOCKS, DAWN = (digit * 32 for digit in "123456")
NOTION = {
    f"Road {ROOT}.md": f"# The Road\n\n[W](Road%20{ROOT}/Walk%20{WALK}.md)\n\n"
    f"[B](Road%20{ROOT}/Buy%20{BUY}.md)\n\n[C](Road%20{ROOT}/Charms%20{CHARMS}.csv)",
    f"Road {ROOT}/Walk {WALK}.md": f"# Walk\n\n[B](https://www.notion.so/Buy-{BUY}?pvs=21)\n\n"
    f"![](Walk%20{WALK}/A%20b.png)",
    f"Road {ROOT}/Walk {WALK}/A b.png": png(),
    f"Road {ROOT}/Buy {BUY}.md": "# Buy\n\n6**. Pay** or **barter **for `**it **` with **a *good* deal**.\n",
    f"Road {ROOT}/Charms {CHARMS}.csv": '\ufeffName,Cost\nSocks,"1 | 2"\n',
    f"Road {ROOT}/Charms {CHARMS}_all.csv": "\ufeffName,Cost\nSocks,1 | 2\nDawn,3\n",
    f"Road {ROOT}/Charms {CHARMS}/Socks {SOCKS}.md": "# Socks\n\nCost: 1\nRange: Touch\n\nDry feet.",
    f"Road {ROOT}/Charms {CHARMS}/Dawn {DAWN}.md": "# Dawn\n\nCost: 3\n",
}


@pytest.mark.parametrize(
    ("files", "pages"),
    [
        (NOTION, ""),
        ({"a.zip": zipped(NOTION)}, "a.zip"),
        ({"a.zip": zipped({"Part-1.zip": zipped(NOTION)})}, "a.zip"),
    ],
    ids=["a folder", "a zip", "a zip of zips"],
)
def test_notion(tmp_path, files, pages):
    brought = Brought(tmp_path, files, pages=pages)
    assert (brought.manifest.title, brought.paper) == ("The Road", "The Road Walk Buy Charms(Socks)")
    assert brought.leads("walk") == ["buy", "A b.png"] and brought.leads("charms") == ["charms/socks"]
    assert brought.shown("buy") == "Buy 6<strong>. Pay</strong> or barter for **it ** with a good deal."
    assert brought.shown("charms") == "Charms Name Cost Socks 1 | 2"
    assert "**Cost:** 1\\\n**Range:** Touch\n\nDry" in brought.text("charms/socks")
    assert not [file for file in brought.project.rglob("*") if "1111" in file.name or file.suffix == ".csv"]


PANDOC = r"""---
title: Dunes
author: [Ana Ruiz, {name: Bo Li}]
rights: CC BY 4.0
documentclass: book
---
\newcommand{\hero}{Rider}

# Preface {-}

A camel\index{Beast!Camel} costs $5, or $10 for a \hero{}^[Or *less*.] --- see the rules
on page \pageref{sec:war}.
Roll $2 \times d6$ \textbf{twice}. %% The butler. %% Read [War].

\clearpage\vspace{1em}

Ride.

\clearpage

# War

## Charges \label{sec:war}

| d4  | Foe |
|-----|-----|
| 1-3 | Rat | and fleas |
| 4   | Bat |

: Foes of the dunes

+------+--------+
| Mount| Notes  |
+======+========+
| Camel| - Slow |
|      | - Calm |
+------+--------+

::: {.monster name="Sand worm" habitat="deep hollows"}
Huge.
:::

\begin{multicols}{2}
In \emph{two} columns.
\end{multicols}
"""


def test_pandocs_markdown(tmp_path):
    brought = Brought(tmp_path, {"book.md": PANDOC}, pages="book.md")
    facts = brought.manifest
    assert (facts.title, facts.authors, facts.licence) == ("Dunes", ("Ana Ruiz", "Bo Li"), "CC BY 4.0")
    assert brought.shown("preface") == (
        "Preface A camel costs $5, or $10 for a Rider — see the rules in Charges. "
        "Roll 2 × d6 twice. Read War. Ride. Or less."
    )
    preface = brought.pages["preface"]
    assert [entry.term for entry in preface.index_entries] == ["Beast, Camel"] and facts.print.index
    assert len(preface.footnotes) == 1 and [token.type for token in preface.tokens].count("page_break") == 1
    assert brought.leads("preface") == ["war#sec-war", "war#war"] and brought.rolled("war") == ["Foe"]
    assert "Foes of the dunes\n{: .table-caption}\n" in brought.text("war")
    assert brought.shown("war").endswith("Camel • Slow<br>• Calm Sand worm Huge. In two columns.")
    assert all(words in brought.text("war") for words in ("fleas", "deep hollows"))
    assert "butler" in brought.text("preface")


def test_pandocs_pages_are_one_book(tmp_path):
    files = {
        "Makefile": 'all:\n\tpandoc -V title="Dunes" z.md parts/*.md',
        "head.tex": "\\newcommand{\\hero}[1]{\\textbf{#1}}",
        "z.md": "# Z\n\n\\hero{Ana} reads \\ref{deep} and \\unknown{this}.\n\n\\input{/etc/hostname}\n",
        "parts/a.md": "# A\n\n## Deep down {#deep}\n",
    }
    brought = Brought(tmp_path, files, clean=False)
    assert (brought.manifest.title, brought.paper, brought.leads("z")) == ("Dunes", "Z A", ["parts/a#deep"])
    assert brought.shown("z") == "Z Ana reads Deep down and \\unknown{this}. \\input{/etc/hostname}"
    assert [problem.split("`")[1] for problem in brought.problems] == [
        "\\unknown{this}",
        "\\input{/etc/hostname}",
    ]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("$2 \\times d6$, $\\frac{a+b}{2} \\le 5$, $5 or $10", "2 × d6, (a+b)/2 ≤ 5, $5 or $10"),
        ("A rat^[Or a [bat](b.md).] `^[x]`", "A rat ^[x] Or a bat."),
        ("Hits\n: d8 | d6\n\nLuck\n: d4 | d6", "Hits d8 | d6 Luck d4 | d6"),
        ("The 1^st^", "The 1<sup>st</sup>"),
        ("hp:: 12\n\nIt has [armour:: 2] and (teeth:: many)", "hp: 12 It has armour: 2 and many"),
        (
            "```statblock\nname: Rat\nsize: ' '\nhp: 2\nactions: [{name: Bite, desc: d4}]\n```",
            "Rat HP 2 Actions Bite. d4",
        ),
        ("<!--@include: ./_p.txt-->", "one two three"),
        ("{{#include _p.txt:2}} \\{{#include x.png}}", "two {{#include x.png}}"),
        ('--8<-- "_p.txt:2:3"', "two three"),
        ("{% include_relative _p.txt %}", "one two three"),
        ("## Contents\n{: .no_toc .text-delta }\n\n1. TOC\n{:toc}\n\nText", "Text"),
        ("<details open>\n<summary>\nContents\n</summary>\n{: .text-delta }\n- TOC\n{:toc}\n</details>", ""),
        ('{{< hint info >}}\n[B]({{< ref "b.md" >}})\n{{< /hint >}}', "B"),
        ("!> Mind [B](b.md?id=b)", "Mind B"),
    ],
)
def test_markup_is_shown_as_its_tool_showed_it_with_no_pandoc(tmp_path, monkeypatch, written, shown):
    monkeypatch.setenv("PATH", "")
    files = {"a.md": f"# A\n\n{written}\n", "b.md": "# B", "_p.txt": "one\ntwo\nthree\n"}
    assert Brought(tmp_path, files).shown("a") == f"A {shown}".strip()


def test_a_long_table_is_not_taken_for_pandocs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    rows = "".join(f"| {roll} | Rat | 2 | 3 |\n" for roll in range(1, 101))
    brought = Brought(tmp_path, {"a.md": f"# A\n\n| d100 | Foe | HP | AC |\n|-|-|-|-|\n{rows}\nText.\n"})
    assert brought.rolled("a") == ["Foe"]


def test_an_include_reaches_nothing_outside_the_book(tmp_path):
    files = {
        "key.md": "butler",
        "in/a.md": "# A\n\n<!--@include: ../key.md--><!--@include: a.md-->",
        "in/b.md": "",
    }
    brought = Brought(tmp_path, files, pages="in")
    assert "butler" not in brought.sources and "not found: ../key.md, a.md" in brought.said


def test_mdx(tmp_path):
    page = """---\nsidebar_position: 1\n---
import Tabs from '@theme/Tabs';
import Part from './_part.mdx';

# War

<Tabs>
  <TabItem value="a" label="On foot">
    Walk to [the start](./intro.md).

    <Part />
  </TabItem>
</Tabs>
"""
    files = {"docs/war.mdx": page, "docs/_part.mdx": "Or run.", "docs/intro.md": "# Intro\n\n[War](war.mdx)"}
    brought = Brought(tmp_path, files | {"docusaurus.config.js": "const config = {title: 'Grim'}"})
    assert (brought.manifest.title, brought.paper, brought.leads("intro")) == ("Grim", "War Intro", ["war"])
    assert brought.shown("war") == "War On foot Walk to the start. Or run."


def test_starlight(tmp_path):
    card = '<LinkCard title="War" href="/war/" description="Of {frontmatter.title}." />'
    files = {
        "astro.config.mjs": "starlight({title: 'Grim', sidebar: [{link: '/war/'}, {slug: 'arms'}]})",
        "src/content/docs/arms.mdx": f"---\ntitle: Arms\n---\nimport {{ LinkCard }} from 'a';\n\n{card}",
        "src/content/docs/war.md": "# War",
    }
    brought = Brought(tmp_path, files)
    assert (brought.manifest.title, brought.paper, brought.leads("arms")) == ("Grim", "War Arms", ["war"])
    assert brought.shown("arms") == "War Of Arms."


def test_mdx_keeps_the_words_and_pictures_of_its_tags(tmp_path):
    page = """import chart from '../../assets/chart.png';

<h3 style={{ color: '#800', marginTop: 4 }}>Yard</h3>

<Image src={chart} alt="Chart" width={512} />

<p style="text-align: center">
    <small>_The isles_</small>
</p>

<p align="center">![Reef](../../assets/chart.png)</p>

<br />
*Look more
closely.*

<Tabs>
    <TabItem label="Arms">
        <GearCard title="Dagger" description="1 harm" />
        <GearCard title="Club" description="2 harm" />
    </ TabItem>
</ Tabs>

:::note[Mind]

-   The gap
    :::

See [magic](/book/magic/intro). ![Map](/book/art/map.png)
"""
    files = {"src/content/docs/index.mdx": page, "src/assets/chart.png": None, "public/art/map.png": None}
    files |= {f"src/content/docs/{part}/intro.mdx": "# Intro" for part in ("magic", "war")}
    brought = Brought(tmp_path, files | {"astro.config.mjs": ""})
    shown = brought.shown("index")
    assert '<h3 style="color: #800; margin-top: 4px">' in shown
    assert '<img src="images/chart.png" alt="Chart" width="512" />' in shown
    assert "<small>The isles</small>" in shown
    assert shown.endswith("Look more closely. Arms Dagger 1 harm Club 2 harm Mind The gap See magic. Map")
    assert brought.leads("index") == ["chart.png", "chart.png", "magic/intro", "map.png"]


@pytest.mark.parametrize("pages", ["", "pages"])
def test_nextra(tmp_path, pages):
    files = {f"pages/{name}.mdx": f"# {name[-4:]}" for name in ("zone", "plot", "arms/bows", "arms/axes")}
    files |= {
        "next.config.js": "",
        "NOTES.md": "# plot",
        "pages/index.mdx": "# Home\n\n![Map](/map.png)",
        "public/map.png": None,
        "pages/_meta.js": "export default {index: '', zone: '', plot: {display: 'hidden'}, arms: 'Arms'}",
        "pages/arms/meta.json": '{"bows": "Bows", "axes": {"title": "Axes"}}',
    }
    brought = Brought(tmp_path, files, pages=pages)
    assert brought.paper == "Home zone Arms(bows axes)" and "plot" not in brought.shown()


BREW = """```metadata
title: Grim
```
# Foes
{{wide
{{monster,frame
## Rat
**Armor Class** :: 12
:
It has {{color:red,big sharp}} teeth.
}}
}}
{{pageNumber,auto}}
{{footnote PART 1}}
\\page
# Gear
\\column
![A bow](bow.png) {position:absolute,top:0px}
"""


def test_homebrewery(tmp_path):
    brought = Brought(tmp_path, {"brew.md": BREW, "bow.png": None}, pages="brew.md")
    assert (brought.manifest.title, brought.paper) == ("Grim", "Foes Gear")
    assert (brought.shown("foes"), brought.shown("gear")) == (
        "Foes Rat Armor Class 12 It has sharp teeth.",
        "Gear A bow",
    )


def test_credits_lose_their_html(tmp_path):
    settings = "copyright: '&copy; <a href=\"https://a.example\">Ana</a>'"
    brought = Brought(tmp_path, {"mkdocs.yml": settings, "docs/a.md": "# A"})
    assert brought.manifest.credits == "© Ana (https://a.example)"


def test_a_database_with_no_title_is_shown_in_its_page(tmp_path):
    link = f"[Untitled](Road%20{ROOT}/Untitled%20Database%20{BUY}.csv)"
    files = {
        f"Road {ROOT}.md": f"# Road\n\n{link}\n",
        f"Road {ROOT}/Untitled Database {BUY}.csv": "d4,Foe\n1-4,Rat",
    }
    brought = Brought(tmp_path, files)
    assert (brought.paper, len(brought.checked.excerpts)) == ("Road", 1)


def test_addresses_lead_where_they_did(tmp_path):
    links = "[a](Gear/Sword.md) [b](Sword.md) [c](/my-repo/Gear/Sword) [d](/old)"
    files = {
        "Rules/War.md": f"# War\n\n{links} ![](<../.gitbook/assets/a (1).png>)\n\n![](Gear/Sword.md)",
        "Gear/Sword.md": "---\nredirect_from: /x\nredirect_from: /old\n---\n# Sword\n\nSharp.",
        ".gitbook/assets/a (1).png": None,
    }
    brought = Brought(tmp_path, files)
    assert brought.leads("Rules/War") == [*["Gear/Sword"] * 4, "a (1).png", "Gear/Sword"]
    assert len(brought.checked.excerpts) == 1


def test_just_the_docs_gives_parents_and_their_children(tmp_path):
    fronts = {
        "a": "title: Axes\nparent: War\nnav_order: 10",
        "b": "title: Bows\nparent: War\nnav_order: 9",
        "c": "title: Credits\nnav_exclude: true\nnav_order: 1",
        "w": "title: War\nnav_order: 2",
    }
    files = {f"{name}.md": f"---\n{front}\n---\nOf {{{{ site.title }}}}." for name, front in fronts.items()}
    brought = Brought(tmp_path, files | {"_config.yml": "title: Grim\nauthor: {name: Ana}"})
    assert (brought.manifest.title, brought.manifest.authors) == ("Grim", ("Ana",))
    assert (brought.paper, brought.shown("a")) == ("War(Bows Axes) Credits", "Of Grim.")


def test_hugo_orders_by_weight(tmp_path):
    weights = {"z/_index": 1, "z/b": 2, "z/c": 1, "a": 2}
    files = {
        f"content/{name}.md": f"+++\ntitle = '{name}'\nweight = {n}\n+++\n" for name, n in weights.items()
    }
    assert Brought(tmp_path, files | {"hugo.toml": ""}).paper == "z/_index(z/c z/b) a"


def test_section_ten_comes_after_section_nine(tmp_path):
    assert Brought(tmp_path, {f"2.{n}_a.md": f"# {n}" for n in (1, 9, 10)}).paper == "1 9 10"


def test_chapters_may_name_their_part_and_link_as_on_their_site(tmp_path):
    text = "# Start\n\n[a](war#bows) [b](/games/old/peace)\n\n# War | Rules\n\n\\## Bows\n\n# Peace | Rules\n"
    brought = Brought(tmp_path, {"index.md": text}, pages="index.md")
    assert (brought.paper, brought.leads("start")) == ("Start Rules(War Peace)", ["war#bows", "peace"])


def test_jekyll_fills_in_an_include_and_its_emoji(tmp_path):
    files = {
        "_config.yml": "title: Grim\nplugins: [jemoji]",
        "_includes/quote.md": "> {{ include.text | markdownify }}{{ include.year }} ({{ include.by }})",
        "index.md": '# A\n\n{% include quote.md by=site.title\n  text="Say \\"go\\"." %}\n\n:game_die:',
    }
    assert Brought(tmp_path, files).shown("index").endswith('Say "go". (Grim) 🎲')


@pytest.mark.parametrize("picture", ["![Map]", "![Map][]", "![Map][MAP]", "[![Map]][map]"])
def test_a_picture_on_another_site_becomes_a_link_by_reference_too(tmp_path, picture):
    brought = Brought(tmp_path, {"index.md": f"# A\n\n{picture}\n\n[Map]: https://example.org/m.png\n"})
    assert "![" not in brought.text("index")


def test_mkdocs_pastes_a_block_of_snippets_and_makes_no_page_of_link_definitions(tmp_path):
    files = {
        "mkdocs.yml": 'site_name: X\nsite_author: "@ana, Bo Li"',
        "docs/_links.md": "[Fire]: b.md\n",
        "docs/b.md": "# B",
        "docs/index.md": "# A\n\n**Take**{.big} [Fire][].\n\n--8<--\n_links.md\n; b.md\n--8<--\n",
    }
    brought = Brought(tmp_path, files)
    assert (brought.leads("index"), brought.paper) == (["b"], "A B")
    assert brought.manifest.authors == ("@ana", "Bo Li")


@pytest.mark.parametrize(
    "html",
    [
        '<div style="top: 0; display: none;" markdown="1">\n\n<div>a</div> <!-- b -->\n\nSecret\n\n</div>',
        "A <span hidden>Secret</span> b",
        "<div style={{ color: 'red', display: 'none' }}>Secret</div>",
        "<table>\n    <tr hidden=''><td>Secret</td></tr>\n</table>",
        "!!! note\n    <p hidden>\n    Secret\n    </p>",
    ],
)
def test_what_html_hid_becomes_a_comment(tmp_path, html):
    shown = '<b aria-hidden="true" title="a hidden door">Open</b> `<i hidden>Code</i>`'
    brought = Brought(tmp_path, {"index.md": f"# A\n\n{html}\n\n{shown}\n"})
    assert [word in brought.shown() for word in ("Secret", "Open", "Code")] == [False, True, True]
    assert "Secret" in brought.sources
    assert "What was hidden" in brought.said


def test_a_summary_gives_its_place_to_a_bare_link_and_to_a_page_for_contributors(tmp_path):
    summary = (
        "# Summary\n\n[Welcome](welcome.md)\n\n- [Help](contributing.md)\n- [Arms](arms.md)\n\n[End](end.md)"
    )
    files = {f"{name}.md": f"# {name}" for name in ("welcome", "contributing", "arms", "end")}
    brought = Brought(tmp_path, files | {"SUMMARY.md": summary, ".github/keep": ""})
    assert brought.paper == "welcome contributing arms end"
