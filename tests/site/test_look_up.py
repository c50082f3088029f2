"""Search, at phone width."""

import re

import pytest
from playwright.sync_api import expect

from hosting import Host
from queries import listed, missed
from regression import write
from rulepress.site import material
from support import build, edit


def search(page, words):
    page.keyboard.press("/")
    page.keyboard.insert_text(words)
    expect(page.locator(".rp-search [role=status]")).not_to_be_empty()
    return page.locator(".rp-search ol a")


RULES_SOUGHT = {
    "supersix/": {
        "temporary weakness": "temporary-weakness",
        "tie": "compare-dice",
        "defense": "defending",
        "tied": "compare-dice",
        "defnse": "defending",
        "temporary weekness": "temporary-weakness",
    },
    "superclique/": {"KO": "knocked-out", "tie": "initiative"},
    "fr/supersix/": {
        "relance": "rerolls",
        "jauge d'etat": "gauge",
        "relancer": "rerolls",
        "egalite": "compare-dice",
    },
    "fr/superclique/": {"dégats": "damage"},
}


@pytest.mark.parametrize("reading", RULES_SOUGHT)
def test_the_rule_comes_first_and_in_the_game_being_read(visit, address, reading):
    page = visit(address + reading)
    for typed, rule in RULES_SOUGHT[reading].items():
        search(page, typed)
        page.keyboard.press("Enter")
        expect(page, typed).to_have_url(f"{address}{reading}quick-reference/#rule-{rule}")
        expect(page.locator(f"#rule-{rule}")).to_be_in_viewport()
        page.wait_for_load_state()
    assert page.faults == []


def test_95_questions_in_100_are_answered(visit, address):
    queries = listed()
    misses = list(missed(visit(address), address, queries))
    assert len(misses) <= len(queries) // 20, "\n".join(misses)


def test_words_are_found_however_they_are_set_and_a_cut_network_is_not_taken_for_nothing(visit, starter):
    text = "# More\n\nMagic missile: a coun&shy;ter&shy;spell, hit/miss, <b>5 &lt; 6</b>. A cart."
    write(starter / "rules/lantern/en/more.md", text)
    build(starter)
    with Host(starter / "site") as host:
        page = visit(f"{host.url}lantern/")
        for typed, marked in (
            ("counterspell", "counterspell"),
            ("magic missle", "missile"),
            ("miss", "miss"),
        ):
            expect(search(page, typed).first.locator("mark").last, typed).to_contain_text(marked)
            page.keyboard.press("Escape")
        expect(search(page, "mart")).to_have_count(0)

        page.reload()
        host.fault = lambda path: 503 if path.endswith(".pf_index") else None
        search(page, "missile")
        expect(page.locator(".rp-search [role=status]")).to_contain_text("could not be loaded")


def test_french_is_found_as_people_type_it(visit, address):
    # No two in a row find the same word, so the last one's results cannot pass for the next one's.
    found = {
        "coeur": "Cœur",
        "etat": "état",
        "cœur": "Cœur",
        "l'objectif": "objectif",
        "HEROS": "héros",
        "Éric": "Éric",
    }
    page = visit(f"{address}fr/")
    for typed, word in found.items():
        expect(search(page, typed).locator("mark").first, typed).to_contain_text(word, ignore_case=True)
        page.keyboard.press("Escape")


def test_a_typo_is_forgiven_and_the_search_says_so(visit, address):
    page = visit(f"{address}superclique/")
    expect(search(page, "thoughness").locator("mark").first).to_contain_text("toughness", ignore_case=True)
    expect(page.locator(".rp-search [role=status]")).to_have_text(
        "Nothing in Superclique for “thoughness”. Results for “toughness”:"
    )


def test_a_game_answers_for_itself_until_the_whole_site_is_asked(visit, address):
    page = visit(f"{address}supersix/")
    results = search(page, "armour")
    expect(page.locator(".rp-search [role=status]")).to_have_text("Nothing in SuperSix for “armour”.")
    page.get_by_role("button", name="Search the whole site").click()
    expect(results.first).to_have_attribute("href", re.compile("/manual/"))


def test_reading_needs_nothing_that_ios_15_lacks():
    scripts = "".join(file.read_text(encoding="utf-8") for file in material.scripts().values())
    assert "offerSearch" in scripts
    assert (
        re.findall(
            r"\(\?<[!=]|\.(?:findLast|at|toSorted|toReversed)\(|structuredClone|HTMLDialogElement\)", scripts
        )
        == []
    )


@pytest.mark.parametrize("width", [360, 900])
def test_a_result_on_the_open_page_comes_into_view(visit, address, width):
    page = visit(f"{address}supersix/quick-reference/", width=width)
    search(page, "relations").first.click()
    expect(page.locator("#rule-relations")).to_be_in_viewport()
    expect(page.locator(".rp-search")).to_be_hidden()


def test_each_language_has_its_own_search(visit, address):
    expect(search(visit(address), "witness").first).to_contain_text("SuperSix")
    expect(search(visit(f"{address}fr/"), "witness")).to_have_count(0)


@pytest.mark.parametrize(
    ("language", "text", "typed"),
    [("pl", "Rzuć kośćmi i policz obrażenia łucznika.", "lucznik"), ("zh", "掷骰子之后计算伤害。", "伤害")],
)
def test_other_languages(visit, starter, page, language, text, typed):
    edit(starter / "rules/lantern/game.yml", "languages: [en]", f"languages: [{language}]")
    edit(page, "[two]", "[2]")
    write(page.with_name("more.md"), f"# More\n\n{text}")
    page.parent.rename(page.parent.with_name(language))
    build(starter)
    with Host(starter / "site") as host:
        results = search(visit(f"{host.url}lantern/"), typed)
        expect(results.first).to_have_attribute("href", "../lantern/more/")


def test_a_phrase_that_the_book_has_is_not_taken_for_a_slip(visit, address):
    page = visit(f"{address}supersix/")
    search(page, "left over")
    expect(page.locator(".rp-search [role=status]")).to_contain_text("matching")
