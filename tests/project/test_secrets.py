"""What an author marks as private is in no output, and all the rest is."""

import gzip
import io
import json
import re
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


def test_a_built_site_has_every_public_word_and_no_secret_one(starter):
    public = plant(starter)
    append(starter / "rules/lantern/game.yml", "print: {papers: [a4]}")
    result = run(starter, "build")
    assert result.exit_code == 0, result.output
    site = contents(starter / "site")
    texts = {path: opened(data) for path, data in site.items() if "/python-" not in path}
    assert {path: found for path, text in texts.items() if (found := re.findall(r"secret\d+q", text))} == {}
    assert [path for path in site if re.search(r"hidden\d|plan\d|_drafts|only-secret", path)] == []
    searched = " ".join(text for path, text in texts.items() if path.startswith("search/"))
    pages = " ".join(text for path, text in texts.items() if path.endswith(".html"))
    assert len(public) > 60 and any(path.endswith("game.zip") for path in texts)
    for output in (pages, searched, texts["lantern/pdf/rulebook-a4.pdf"]):
        assert public - set(re.findall(r"open\d+q", output)) == set()
