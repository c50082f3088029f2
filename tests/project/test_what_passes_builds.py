"""What `check` passes, `build` makes, with every file that it needs."""

import re
from itertools import count
from random import Random
from urllib.parse import unquote

import pytest
from PIL import Image

from regression import write
from support import append, check, run

GAME = "rules/lantern"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">{}</svg>'
WAYS_TO_SHOW = [
    "![A picture]({})",
    '<div style="background:url({})">Words</div>',
    "<style>.wall {{ background: url('{}') }}</style>",
    '<img src="{0}" srcset="{0} 1x, {0} 2x" alt="">',
]


def test_each_file_that_a_page_needs_is_in_the_site(starter):
    random, numbers = Random(25), count()
    for folder in ("docs", "docs/deep", f"{GAME}/en", f"{GAME}/en/deep"):
        blocks = []
        for way in random.sample(WAYS_TO_SHOW * 2, 6):
            home = starter / folder / random.choice(["", "art", "../art"])
            home.mkdir(parents=True, exist_ok=True)
            Image.new("RGB", (2, 2)).save(home / (name := f"p{next(numbers)}.png"))
            if random.random() < 0.5:
                write(home / f"{name}.svg", SVG.format(f'<image xlink:href="{name}"/>'))
                name += ".svg"
            blocks.append(way.format((home / name).relative_to(starter / folder).as_posix()))
        write(starter / folder / "more.md", "# More\n\n" + "\n\n".join(blocks) + "\n\n[Gone](gone.md)")
        write(starter / folder / "gone.md", "# Gone")
    append(starter / "mkdocs.yml", "exclude_docs: gone.md")
    assert {(each["severity"], each["code"]) for each in check(starter)["problems"]} == {
        ("warning", "broken-link")
    }
    assert run(starter, "build", "--no-pdf").exit_code == 0

    files = [*(starter / "site").rglob("more/index.html"), *(starter / "site").rglob("p*.svg")]
    needed = {
        (file.parent / unquote(address)).resolve()
        for file in files
        for address in re.findall(r"[\w./]*p\d+\.png(?:\.svg)?", file.read_text(encoding="utf-8"))
    }
    assert len({file for file in needed if file.suffix == ".png"}) == 24 and all(
        file.is_file() for file in needed
    )


@pytest.mark.parametrize(
    ("file", "text", "code"),
    [
        ("docs/lantern/x.md", "# X", "reserved-name"),
        (f"{GAME}/en/a/index.md", "# A", "duplicate"),
        (
            f"{GAME}/en/map.png",
            "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n",
            "wrong-file",
        ),
        ("docs/loop", None, "unreadable-file"),
    ],
)
def test_what_a_build_could_not_make_does_not_pass(starter, file, text, code):
    write(starter / GAME / "en/a.md", "# A\n\n![Map](map.png)")
    Image.new("RGB", (2, 2)).save(starter / GAME / "en/map.png")
    write(starter / file, text) if text else (starter / file).symlink_to(starter / "docs")
    assert [each["code"] for each in check(starter)["problems"] if each["severity"] == "error"] == [code]


def test_odds_need_no_engine(tmp_path):
    write(
        tmp_path / "rules/coin/game.yml",
        "title: Coin\nlanguages: [en]\nodds: {toss: {title: Toss, by: {n: N}, chances: {p: P}}}",
    )
    write(tmp_path / "rules/coin/en/index.md", '# Coin\n\n{{ odds("toss") }}')
    assert [each["code"] for each in check(tmp_path)["problems"]] == ["odds"]
    write(tmp_path / "rules/coin/odds.py", "def toss(setup):\n    yield {'n': 1, 'p': 0.5}\n")
    assert "50.0%" in run(tmp_path, "odds", "coin", "toss").stdout
