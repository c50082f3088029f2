"""No output holds a word, a name or a file that its edition lacks, and all the rest is there."""

import gzip
import io
import json
import re
import shutil
import zipfile
import zlib
from contextlib import suppress
from itertools import count, product
from random import Random

from pypdf import PdfReader

from regression import write
from support import append, contents, edit, run

# Each `OPEN` and each `SECRET` becomes a word of its own.
COMMENTS = ["OPEN%% SECRET %%", "%%SECRET%% OPEN", "OPEN <!-- SECRET -->", "OPEN.%% SECRET SECRET %% OPEN"]
PLACES = [
    *(
        "{}",
        "## {}",
        "- {}\n- OPEN",
        "> [!tip] {}\n> OPEN",
        "| OPEN |\n| - |\n| {} |",
        "Note[^N]\n\n[^N]: {}",
    ),
    *("::: tip OPEN\n{}\n:::", "```ad-note\n{}\n```", "<aside>\n{}\n</aside>", "[{}](index.md)"),
    '::: rule rN "OPEN" played=no\n{}\n:::',
]
LONG_COMMENT = "OPEN.%% SECRET\n\n## SECRET\n\n![SECRET](only-secret.svg)\n\n```\nSECRET\n```\nSECRET %%"
DRAFT_MARKS = ["draft: true", "publish: false", "published: false"]
EXAMPLE = """```example
# SECRET
id: ID  # SECRET
hidden: HIDDEN
title: WORD
play: delve
cast: {wren: {character: wren}}
rounds: [{wren: {dice: [2, 4]}}]
expect: {oil.wren: 2}
```"""
TABLE = """# SECRET
columns: {name: Name, text: Text}
markdown: [text]
rows:
  - name: OPEN%% SECRET %% # SECRET
    text: |
      OPEN %% SECRET

      SECRET %% <!-- SECRET -->
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><title>{}</title></svg>'
PRINTED = (["cards"], ["interior"], ["handout", "rules/lantern/en/marked.md"])
NAMES = {f"master{number}q" for number in range(1, 13)}  # of files and ids, which no page shows


def plant(project):
    """Write public and secret words in every kind of place, in a seeded order."""
    game, numbers = project / "rules/lantern", count(100)

    def worded(text):
        return re.sub("OPEN|SECRET", lambda kind: f"{kind[0].lower()}{next(numbers)}q", text)

    blocks = [
        place.format(text).replace("N]", f"{n}]").replace(" rN", f" r{n}")
        for n, (place, text) in enumerate(product(PLACES, COMMENTS))
    ]
    blocks += [LONG_COMMENT, '{{ table("gear") }}', "![[embedded]]", "![Map](shared.svg)"]
    blocks.append("[Wren](../characters/wren.yml) and [gear](../tables/gear.yml)")
    for name, hidden, word in (("seen", "false", "OPEN"), ("unseen", "true", "SECRET")):
        blocks.append(EXAMPLE.replace("ID ", f"{name} ", 1).replace("HIDDEN", hidden).replace("WORD", word))
    Random(7).shuffle(blocks)
    files = {
        game / "en/more.md": "---\n# SECRET\nnotes: SECRET\n---\n# More\n\n" + "\n\n".join(blocks),
        game / "en/embedded.md": "---\ntitle: OPEN %% SECRET %%\n---\nOPEN %% SECRET %%",
        game / "tables/gear.yml": TABLE,
        game / "en/shared.svg": SVG.format("Map"),
        game / "en/only-secret.svg": SVG.format("SECRET"),
    }
    for folder, (number, mark) in product((game / "en", project / "docs"), enumerate(DRAFT_MARKS)):
        body = f"# SECRET\n\n![](plan{number}.svg) ![[shared.svg]]\n\n::: rule d{number} SECRET\nSECRET\n:::"
        files[folder / f"hidden{number}.md"] = f"---\n{mark}\naliases: [SECRET]\n---\n{body}"
        files[folder / f"_drafts/idea{number}.md"] = "# SECRET"
        files[folder / f"plan{number}.svg"] = files[folder / f"_drafts/{number}.svg"] = SVG.format("SECRET")
    for file, text in files.items():
        write(file, worded(text) + "\n")
    for name in ("game.yml", "characters/wren.yml", "en/words.yml"):
        append(game / name, worded("# SECRET"))
    edit(game / "characters/wren.yml", "short: Wren", worded("short: Wren  # SECRET"))
    append(project / "mkdocs.yml", worded("nav: [index.md, {SECRET: hidden0.md}]"))
    return set(re.findall(r"open\d+q", "".join(file.read_text(encoding="utf-8") for file in files)))


def opened(data):
    """A file's text, with that of whatever it holds."""
    texts = [data.decode("latin-1")]
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            texts += [name + opened(archive.read(name)) for name in archive.namelist()]
    elif data.startswith(b"%PDF"):
        pdf = PdfReader(io.BytesIO(data))
        texts += [re.sub(r"[-‐\xad]\n", "", page.extract_text()) for page in pdf.pages]
        texts.append(json.dumps([pdf.outline, pdf.metadata], default=str))
    elif data:
        for unpack in (gzip.decompress, zlib.decompress):
            with suppress(OSError, EOFError, zlib.error):
                texts.append(opened(unpack(data)))
    return " ".join(texts).lower()


def plant_marks(project):
    """Write words for the game master alone, as `MASTER`, and secrets in the files that no page is."""
    game, docs, numbers = project / "rules/lantern", project / "docs", count(500)
    blocks = [
        place.format("OPEN [MASTER]{audience=gm}").replace("N]", f"m{n}]").replace(" rN", f" m{n}")
        for n, place in enumerate(place for place in PLACES if not place.startswith(("##", "<aside")))
    ]
    blocks += [
        "::: {audience=gm}\n## MASTER\n\n![Map](master1q.svg) [MASTER]{.index}\n:::",
        '::: {audience=gm}\n{{ character("master2q") }}\n:::',
        '::: rule master3q "MASTER" played=no audience=gm\nMASTER\n:::',
        '::: rule master9q "MASTER" roll="2d6 + master10q" master10q=0..2 audience=gm\n'
        "- **7+:** MASTER {outcome=master11q}\n- **6 or less:** MASTER {outcome=master12q}\n:::",
        '::: {audience=gm}\n[MASTER]{play=master9q master10q=1 dice="3 4" outcome=master11q}\n\n'
        '{{ odds("master9q") }}\n:::',
        '::: rule leap "OPEN" roll=d6\n- **4+:** OPEN [MASTER]{audience=gm} {outcome=over}\n'
        "- **1-3:** OPEN %% SECRET %% {outcome=under}\n:::",
        "[OPEN]{play=leap dice=4 outcome=over} [[MASTER]{play=leap dice=1 outcome=under}]{audience=gm}",
        "::: ruling master4q for=master3q\nMASTER\n:::",
        EXAMPLE.replace("ID ", "master5q ", 1)
        .replace("hidden: HIDDEN", "audience: gm")
        .replace("WORD", "MASTER"),
        '{{ table("loot") }}',
        "[OPEN](master6q/plan.md) [OPEN](../characters/master2q.yml) [OPEN](../tables/loot.yml)",
    ]
    Random(8).shuffle(blocks)
    files = {
        game / "en/marked.md": "# Marked\n\n" + "\n\n".join(blocks),
        game / "en/master1q.svg": SVG.format("MASTER"),
        game / "en/master6q/index.md": "---\naudience: gm\n---\n# MASTER",
        game / "en/master6q/plan.md": "# MASTER\n\nMASTER",
        game / "en/excluded.md": "# SECRET",
        game / "characters/master2q.yml": "audience: gm\nname: MASTER\nnerve: 1\npack: [MASTER]",
        game / "characters/master2q.svg": SVG.format("MASTER"),
        game / "characters/_drafts/boss.yml": "name: SECRET\nnerve: 1",
        game / "characters/boss.svg": SVG.format("SECRET"),
        game / "tables/loot.yml": "columns: {a: Loot}\nrows: [{a: OPEN}, {a: MASTER, audience: gm}]",
        game / "tables/_Drafts/t.yml": "columns: {a: SECRET}\nrows: [{a: SECRET}]",
        docs
        / "notes.md": "# Notes\n\nOPEN %% ![](named.svg) %%\n\n::: {audience=gm}\n![](master7q.svg)\n:::",
        docs / "named.svg": SVG.format("SECRET"),
        docs / "master7q.svg": SVG.format("MASTER"),
        docs / "Loud.MD": "# Loud\n\nWords. %% SECRET %%",
        docs / "data.yml": "a: b  # SECRET",
        **{docs / name: "SECRET" for name in ("plot.md~", "plot.md.bak", "plot.md.orig", "#plot.md#")},
    }
    for file, text in files.items():
        write(
            file, re.sub("OPEN|SECRET|MASTER", lambda kind: f"{kind[0].lower()}{next(numbers)}q", text) + "\n"
        )
    append(project / "mkdocs.yml", "exclude_docs: excluded.md")
    append(
        game / "game.yml", "cards: [{title: master8q, rules: [master3q]}, {pages: master6q}, {table: loot}]"
    )
    append(game / "game.yml", "credits: Ours. %% secret9q %%")
    return " ".join(
        file.read_text(encoding="utf-8")
        for file in files
        if file.suffix == ".md" and file.parent.name != "docs"
    )


def words(kind, text):
    return set(re.findall(rf"{kind}\d+q", text))


def site_texts(folder):
    return {
        path: f"{path} {opened(data)}" for path, data in contents(folder).items() if "/python-" not in path
    }


def test_every_command_writes_all_of_an_edition_and_nothing_else(starter, tmp_path):
    shutil.copytree(starter, tmp_path / "old")
    public, marked = plant(starter), plant_marks(starter)
    append(
        starter / "rules/lantern/game.yml",
        "print: {papers: [a4], documents: [reference, cards, rulebook, sheet, epub]}",
    )

    def written(*arguments):
        result = run(starter, *arguments)
        assert result.exit_code == 0, result.output
        return result.stdout

    # The game master's comes first, so that a cache that kept its words would show.
    assert "edition for gm" in written("build", "--audience", "gm")
    assert "edition for players" in written("build")
    whole, players = site_texts(starter / "site-gm"), site_texts(starter / "site")
    players["errata"] = written("diff", "../old", "--format", "markdown")
    for command in (["sheet", "lantern", "wren"], *(["print", "lantern", *name] for name in PRINTED)):
        written(*command, "-o", out := tmp_path / f"{len(players)}.pdf")
        players[" ".join(command)] = opened(out.read_bytes())

    assert {
        path: found for path, text in players.items() if (found := words("(?:secret|master)", text))
    } == {}
    assert {path: found for path, text in whole.items() if (found := words("secret", text))} == {}
    assert [
        path for path in {**whole, **players} if re.search(r"hidden\d|plan\d|drafts|only-secret|boss", path)
    ] == []
    assert len(public) > 60 and any(path.endswith("game.zip") for path in players)
    for site, wanted in ((players, public | words("open", marked)), (whole, words("master", marked) - NAMES)):
        searched = " ".join(text for path, text in site.items() if path.startswith("search/"))
        pages = " ".join(text for path, text in site.items() if path.endswith(".html"))
        for output in (
            pages,
            searched,
            site["lantern/pdf/rulebook-a4.pdf"],
            site["lantern/epub/rulebook.epub"],
        ):
            assert wanted - words("(?:open|master)", output) == set()
    for site in (whole, players):
        labelled = {"for the game master" in text for path, text in site.items() if path.endswith(".pdf")}
        assert labelled == {site is whole}
    assert run(starter, "sheet", "lantern", "master2q").exit_code == 1
    assert run(starter, "build", "--audience", "buyers").exit_code == 2
