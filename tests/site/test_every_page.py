"""Every page of both languages, in a real browser."""

import gzip
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from axe_playwright_python.sync_playwright import Axe

from support import GAMES, ROOT

GENERATED = ("quick-reference", "gallery", "downloads", "builder", "table")
WRITTEN = [
    *(f"{game}/{page.stem}" for game in GAMES for page in sorted(ROOT.glob(f"rules/{game}/en/*.md"))),
    *(f"{game}/{name}" for game in GAMES for name in GENERATED),
    *(page.relative_to(ROOT / "docs").as_posix()[:-3] for page in sorted(ROOT.glob("docs/manual/**/*.md"))),
    "index",
]
PAGES = [f"{prefix}{name}/".removesuffix("index/") for prefix in ("", "fr/") for name in WRITTEN]

# One page of each kind, between the two games and languages. The others differ from these in words alone.
KINDS = [
    *("", "manual/cookbook/heist/", "manual/look/"),
    *("supersix/conflicts/", "fr/superclique/characters/", "superclique/odds/", "fr/supersix/rulings/"),
    *("fr/supersix/quick-reference/", "superclique/gallery/", "fr/superclique/downloads/"),
    *("supersix/builder/", "fr/superclique/table/"),
]


def serious_findings(page):
    findings = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (finding["id"], node["html"][:150], node["failureSummary"])
        for finding in findings
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"][:3]
    ]


def test_the_list_has_every_page(site):
    built = {page.relative_to(site).as_posix().removesuffix("index.html") for page in site.rglob("*.html")}
    assert built == set(PAGES)


def unfold(page):
    page.evaluate("document.fonts.ready")
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")


@pytest.mark.parametrize("path", KINDS, ids=lambda path: path or "home")
def test_each_kind_of_page_is_accessible_and_light(visit, address, path):
    for width, scheme, palette in ((360, "dark", "slate"), (1300, "light", "default")):
        page = visit(address + path, width=width, color_scheme=scheme)
        unfold(page)
        assert page.get_attribute("body", "data-md-color-scheme") == palette
        assert serious_findings(page) == []
        assert page.faults == []
        assert [response.url for response in page.responses if response.status >= 400] == []
    if not path.endswith(("downloads/", "builder/", "table/")):
        assert sum(len(gzip.compress(response.body())) for response in page.responses) <= 500_000


def test_every_page_fits_a_phone_and_loads_no_python(visit, address):
    page = visit(address, width=360)
    # The manual is not translated, so its French pages only repeat the English ones.
    for path in (p for p in PAGES if "fr/manual/" not in p and not p.endswith(("builder/", "table/"))):
        page.goto(address + path)
        unfold(page)
        assert page.get_attribute("html", "lang") == ("fr" if path.startswith("fr/") else "en"), path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert page.faults == []
    assert [one.url for one in page.responses if one.status >= 400 or "/python-" in one.url] == []


class References(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.ids += [value for name, value in attributes if name == "id"]
        self.links += [value for name, value in attributes if name in ("href", "src")]


def test_every_link_and_anchor_leads_somewhere(site):
    pages = {path: References((site / path / "index.html").read_text(encoding="utf-8")) for path in PAGES}
    for path, page in pages.items():
        ours = [name for name in page.ids if not name.startswith("__")]
        assert len(ours) == len(set(ours)), path
        for link in (link for link in page.links if not link.startswith(("http:", "https:", "data:"))):
            url, anchor = urldefrag(urljoin(f"/site/{path}", link))
            assert url.startswith("/site/"), (path, link)
            target = unquote(url.removeprefix("/site/"))
            assert target in pages or (site / target).is_file(), (path, link)
            assert not anchor or anchor.startswith("v1=") or unquote(anchor) in pages[target].ids, (
                path,
                link,
            )


@pytest.mark.parametrize("path", [path for path in PAGES if not path.startswith("fr/")])
def test_the_language_switch_names_the_same_page(site, path):
    for here, there in ((path, f"fr/{path}"), (f"fr/{path}", path)):
        html = (site / here / "index.html").read_text(encoding="utf-8")
        link = html.split('class="rp-language" href="')[1].split('"')[0]
        assert urljoin(f"/{here}", link) == f"/{there}"
