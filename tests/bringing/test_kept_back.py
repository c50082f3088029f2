"""What the old tool did not publish arrives as a draft or a comment, and `new` names it."""

import subprocess

import pytest

from bringing.brought import Brought, write_all

SECRET = "# Plot\n\nThe butler did it.\n"
QUARTZ = "export default {configuration: {pageTitle: 'Grim', ignorePatterns: [%s]}}"
# The folder of the pages, the page that is kept back, and the files that say so.
TOOLS = {
    "git": ("", "notes/gm.md", {".gitignore": "notes/\n"}),
    "git, below": ("", "notes/gm.md", {"notes/.gitignore": "*.md\n"}),
    "git's exclude": ("", "gm.md", {".git/info/exclude": "/gm.md\n"}),
    "exclude_docs": ("docs/", "gm.md", {"mkdocs.yml": "exclude_docs: |\n  x.md\n  gm.md  # soon\n"}),
    "draft_docs": ("docs/", "a/gm.md", {"mkdocs.yaml": "draft_docs: a/\n"}),
    "INHERIT": ("docs/", "gm.md", {"mkdocs.yml": "INHERIT: base.yml", "base.yml": "exclude_docs: gm.md"}),
    "templates": ("docs/", "templates/gm.md", {"mkdocs.yml": "site_name: Grim"}),
    "a plugin": ("docs/", "gm.md", {"mkdocs.yml": "plugins: [search, exclude: {glob: ['g*']}]"}),
    "beside docs": ("docs/", "../gm.md", {"mkdocs.yaml": "site_name: Grim"}),
    "a site below": ("site/docs/", "gm.md", {"site/mkdocs.yml": "exclude_docs: gm.md"}),
    "mdBook": (
        "src/",
        "gm.md",
        {"book.toml": "", "src/SUMMARY.md": "- [A](a.md)\n- [B](b.md)\n<!-- - [G](gm.md) -->"},
    ),
    "GitBook": ("", "gm.md", {"SUMMARY.md": "* [A](a.md)\n* [B](b.md)\n"}),
    "Jekyll's exclude": ("", "gm-notes/gm.md", {"_config.yml": "exclude: [gm]"}),
    "no collection": ("", "_notes/gm.md", {"_config.yml": "collections: {rules: {output: true}}"}),
    "a later post": ("", "_posts/2999-01-01-gm.md", {"_config.yml": ""}),
    "no output": ("", "_notes/gm.md", {"_config.yml": "collections: [notes]"}),
    "defaults": (
        "",
        "x/gm.md",
        {"_config.yml": "defaults: [{scope: {path: x}, values: {published: false}}]"},
    ),
    "Publish": ("", "x/gm.md", {".obsidian/publish.json": '{"excluded": ["x"]}'}),
    "a vault": ("", "x/gm.md", {".obsidian/app.json": '{"userIgnoreFilters": ["x/"]}'}),
    "Quartz": ("content/", "private/gm.md", {"quartz.config.ts": QUARTZ % ""}),
    "ignorePatterns": ("content/", "x/gm.md", {"quartz.config.ts": QUARTZ % '"**/{gm,y}.md", // "a.md"\n'}),
    "cascade": (
        "content/",
        "x/gm.md",
        {"hugo.toml": "", "content/x/_index.md": "+++\n[cascade]\ndraft = true\n+++\n"},
    ),
    "a site's cascade": (
        "content/",
        "x/gm.md",
        {"config.yaml": "cascade: {draft: true, _target: {path: /x/**}}"},
    ),
    "ignoreFiles": ("content/", "gm.md", {"config/_default/hugo.toml": "ignoreFiles = ['gm\\.md$']"}),
    "a partial": ("docs/", "_gm.mdx", {"docusaurus.config.js": ""}),
    "srcExclude": (
        "docs/",
        "x/gm.md",
        {"docs/.vitepress/config.mts": "export default {srcExclude: ['x/**']}"},
    ),
    "Quarto": ("", "gm.qmd", {"_quarto.yml": "book: {chapters: [a.md, {part: P, chapters: [b.md]}]}"}),
    "a Makefile": ("", "gm.md", {"Makefile": "book.pdf:\n\tpandoc b.md a.md -o $@  # gm.md\n"}),
    "Eleventy": ("", "gm.md", {".eleventyignore": "gm.md"}),
    "Sphinx": ("", "gm.md", {"conf.py": "exclude_patterns = ['gm.md']"}),
}
MARKS = [
    *(
        f"---\n{mark}\n---\n"
        for mark in ("hidden: true", "password: rosebud", "unlisted: yes", "status: draft")
    ),
    *('{"draft": true}\n', "+++\ndraft = true\n+++\n", "---\nhidden: true\ndraft: false\ntitle: a: b\n---\n"),
]
COMMENTS = [
    *("{% comment %}…{% endcomment %}", "{%- comment -%}\n\n…\n\n{%- endcomment -%}", "{::comment}\n…\n{:/}"),
    *(
        "{% if site.gm %}{% if a %}A{% endif %}…{% endif %}",
        "{/* … */}",
        "{{/* … */}}",
        "{# … #}",
        "{>>…<<}",
        "\\iffalse … \\fi",
    ),
    *("\n\n::: {.content-hidden}\n::: tip\nA\n:::\n…\n:::\n\n", "[…]{.content-hidden}"),
    '\n\n::: {.content-visible when-profile="gm"}\n…\n:::\n\n',
]


def book(folder, **more):
    return {f"{folder}a.md": "# A\n", f"{folder}b.md": "# B\n"} | more


def assert_kept_back(brought, name):
    assert "butler" not in brought.shown() and "butler" in brought.sources
    assert any(
        name in line for line in brought.said.split("\n") if line.startswith(("Now drafts", "What was"))
    )


@pytest.mark.parametrize(("folder", "page", "settings"), TOOLS.values(), ids=TOOLS)
def test_a_page_that_the_settings_keep_back_is_a_named_draft(tmp_path, folder, page, settings):
    brought = Brought(tmp_path, book(folder) | settings | {folder + page: SECRET})
    assert_kept_back(brought, "gm.md")
    assert {"a", "b"} <= brought.pages.keys()


@pytest.mark.parametrize("tool", ["exclude_docs", "mdBook", "ignorePatterns", "cascade", "srcExclude"])
def test_the_settings_are_found_above_the_folder_of_pages(tmp_path, tool):
    folder, page, settings = TOOLS[tool]
    assert_kept_back(
        Brought(tmp_path, book(folder) | settings | {folder + page: SECRET}, pages=folder), "gm.md"
    )


@pytest.mark.parametrize("mark", MARKS)
def test_a_page_that_keeps_itself_back_is_a_named_draft(tmp_path, mark):
    assert_kept_back(Brought(tmp_path, book("") | {"gm.md": mark + SECRET}), "gm.md")


@pytest.mark.parametrize("key", ["publish", "dg-publish"])
@pytest.mark.parametrize("pages", ["", "in"])
def test_once_a_note_says_that_it_is_published_the_others_are_not(tmp_path, key, pages):
    files = {".obsidian/app.json": "{}", "a.md": f"---\n{key}: true\n---\n# A", "in/gm.md": SECRET}
    assert_kept_back(Brought(tmp_path, files, pages=pages, clean=not pages), "gm.md")


@pytest.mark.parametrize("comment", COMMENTS)
def test_another_tools_comment_is_one_of_ours(tmp_path, comment):
    text = "# A\n\nDC 15" + comment.replace("…", "the %% butler --> did it") + " to open.\n"
    brought = Brought(tmp_path, book("") | {"a.md": text})
    assert_kept_back(brought, "a.md")
    assert brought.shown("a") == "A DC 15 to open."


@pytest.mark.parametrize("place", ["```\n…\n```", "    …", "`a …`", "| a |\n|-|\n| … |"])
def test_a_comment_stays_private_where_ours_would_be_shown(tmp_path, place):
    text = "# A\n\n" + place.replace("…", "{% comment %}butler{% endcomment %}")
    assert_kept_back(Brought(tmp_path, book("") | {"a.md": text}), "a.md")


@pytest.mark.parametrize(
    ("folder", "settings"),
    [
        ("docs/", {"mkdocs.yml": "exclude_docs: [gm.md"}),
        ("docs/", {"mkdocs.yml": "INHERIT: gone.yml"}),
        ("docs/", {"mkdocs.yml": "exclude_docs: !ENV HIDDEN"}),
        ("", {".vitepress/config.js": "export default {srcExclude: hidden}"}),
        ("content/", {"quartz.config.ts": QUARTZ % "'a', ...more"}),
        ("content/", {"quartz.config.ts": QUARTZ % "'!(public)/**'"}),
        ("src/", {"book.toml": ""}),
    ],
)
def test_settings_that_cannot_be_read_leave_every_page_in_doubt(tmp_path, folder, settings):
    brought = Brought(tmp_path, book(folder) | settings | {f"{folder}gm.md": SECRET}, clean=False)
    assert_kept_back(brought, "gm.md")
    assert not brought.pages and "Mend it and start again" in brought.said


def test_a_page_that_cannot_be_read_is_in_doubt(tmp_path):
    brought = Brought(tmp_path, book("") | {"gm.md": f"{SECRET}\x1b"})
    assert brought.paper == "A B" and "butler" in brought.sources and "gm.md:4: " in brought.said


def test_broken_settings_that_can_hide_nothing_are_only_told(tmp_path):
    brought = Brought(tmp_path, book("docs/") | {"mkdocs.yml": "site_name: [Grim"})
    assert brought.paper == "A B" and "mkdocs.yml is not valid" in brought.said


def test_what_git_ignored_stays_ignored_unless_it_was_committed(tmp_path):
    write_all(tmp_path / "old", book("") | {".gitignore": "b.md\ngm*\n", "gm [1].md": SECRET})
    for command in ("init", "add --force b.md"):
        subprocess.run(["git", *command.split()], cwd=tmp_path / "old", check=True, capture_output=True)
    brought = Brought(tmp_path, {})
    assert brought.paper == "A B"
    assert "/rules/mine/en/gm \\[1\\].md\n" in (brought.project / ".gitignore").read_text()


def test_an_ignored_folder_that_is_asked_for_by_name_is_brought(tmp_path):
    assert Brought(tmp_path, book("notes/") | {".gitignore": "notes"}, pages="notes").paper == "A B"


def test_a_picture_that_was_kept_back_is_not_published_by_a_link(tmp_path):
    files = book("") | {".gitignore": "map.png", "map.png": None, "a.md": "# A\n\n![](map.png)"}
    brought = Brought(tmp_path, files, clean=False)
    assert brought.leads("a") == [] and "map.png" in brought.said


@pytest.mark.parametrize("mark", ["draft: true", "audience: gm"])
def test_each_chapter_keeps_the_front_matter_of_its_file(tmp_path, mark):
    brought = Brought(
        tmp_path, {"a.md": f"---\n{mark}\n---\n# A\n\nOne.\n\n# B\n\nTwo."}, pages="a.md", clean=False
    )
    assert all(mark in file.read_text() for file in brought.project.glob("rules/mine/en/*.md"))


def test_splitting_takes_no_definition_from_a_comment_or_from_code(tmp_path):
    text = "# A\n\nOne[^2] [x].\n\n# B\n\n[^2]: Public.\n\n%%\n[^2]: The butler.\n%%\n\n```\n[x]: y.md\n```\n"
    brought = Brought(tmp_path, {"book.md": text}, pages="book.md")
    assert (brought.shown("a"), brought.shown("b")) == ("A One [x]. Public.", "B [x]: y.md")
