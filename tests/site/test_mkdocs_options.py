"""What `mkdocs.yml` asks for either works, or gets a warning that says so."""

import re

import pytest

from regression import write
from support import append, build, edit, mkdocs, run


def html(project, path="lantern/index.html"):
    return (project / "site" / path).read_text(encoding="utf-8")


def test_the_starter_builds_with_no_warning(starter):
    assert "warning" not in build(starter).output


def test_nav_gives_a_page_its_label(starter):
    write(starter / "docs/about.md", "# About us")
    append(starter / "mkdocs.yml", "nav: [{Info: about.md}]")
    build(starter)
    assert re.search(r'href="../about/"[^>]*>\s*(<span[^>]*>\s*)?Info', html(starter))


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("plugins:", "markdown_extensions: [pymdownx.keys]\nplugins:", "pymdownx.keys"),
        ("plugins:", "hooks: [hook.py]\nplugins:", "on_page_markdown"),
        ("  - search", "  - tags\n  - search", "tags"),
        ("  - search", "  - blog\n  - search", "blog"),
        ("  language: en", "  font: {text: Lato}", "theme.font"),
        ("    - navigation.footer", "    - navigation.instant", "navigation.instant"),
    ],
)
def test_what_has_no_effect_is_a_warning_at_its_line(starter, old, new, named):
    write(starter / "hook.py", "def on_page_markdown(markdown, **_):\n    return markdown\n")
    line = edit(starter / "mkdocs.yml", old, new)
    [warning] = [text for text in build(starter).output.splitlines() if "warning" in text]
    assert warning.startswith(f"mkdocs.yml:{line}: ") and named in warning
    assert "navigation.instant" not in html(starter)


def test_hooks_are_told_of_the_start_and_may_change_a_page(starter):
    hook = "def on_startup(**_):\n    global word\n    word = 'Started'\n"
    write(starter / "hook.py", f"{hook}def on_post_page(html, **_):\n    return html + word\n")
    append(starter / "mkdocs.yml", "hooks: [hook.py]")
    build(starter)
    assert html(starter).endswith("Started")


def test_the_optimize_plugin_gives_no_traceback(starter):
    edit(starter / "mkdocs.yml", "  - search", "  - optimize: {optimize: false}\n  - search")
    assert "Open site/index.html" in build(starter).output


def test_another_docs_dir_is_refused_by_both_commands(starter):
    (starter / "docs").rename(starter / "pages")
    line = append(starter / "mkdocs.yml", "docs_dir: pages")
    ours, theirs = run(starter, "build", "--no-pdf"), mkdocs(starter, "build")
    assert (ours.exit_code, theirs.returncode) == (1, 1)
    assert f"mkdocs.yml:{line}: " in ours.output and f"mkdocs.yml:{line}: " in theirs.stderr


def test_an_unknown_icon_is_named(starter):
    line = edit(starter / "mkdocs.yml", "material/weather-night", "material/moon")
    result = run(starter, "build", "--no-pdf")
    assert result.exit_code == 1
    assert f"mkdocs.yml:{line}: Material has no icon `material/moon`" in result.output


def test_the_offline_plugin_gives_addresses_that_end_in_html(starter):
    edit(starter / "mkdocs.yml", "  - search", "  - offline\n  - search")
    build(starter)
    links = re.findall(r'href="([^"#:]+)["#]', html(starter))
    assert "quick-reference.html" in links
    assert [link for link in links if not (starter / "site/lantern" / link).exists()] == []


def test_an_override_keeps_the_accent_and_the_scripts(starter):
    write(
        starter / "overrides/main.html", '{% extends "base.html" %}{% block announce %}Hear ye{% endblock %}'
    )
    edit(starter / "mkdocs.yml", "  name: material", "  name: material\n  custom_dir: overrides")
    build(starter)
    assert all(part in html(starter) for part in ("Hear ye", "#9a4a00", "site.js"))


def test_every_language_is_in_the_sitemap_and_has_its_own_name(starter):
    game = starter / "rules/lantern"
    edit(game / "game.yml", "languages: [en]", "languages: [en, pt-BR]")
    write(game / "pt-BR/words.yml", (game / "en/words.yml").read_bytes())
    write(game / "pt-BR/index.md", "# Como jogar")
    append(starter / "mkdocs.yml", "site_url: https://example.org/games/")
    build(starter)
    sitemap = html(starter, "sitemap.xml").lower()
    assert all(
        f"<loc>https://example.org/games/{path}</loc>" in sitemap for path in ("lantern/", "pt-br/lantern/")
    )
    assert "Português (Brasil)" in html(starter)
