"""Malformed examples, which the book cannot show. The line at fault is marked `# here`."""

import pytest

from support import check

DUEL = "play: conflict\nnature: physical\n"
PAIR = DUEL + "cast: {ann: {muscle: 2, strengths: [Tough]}, bob: {}}\nrounds:\n"
LATE = DUEL + "cast: {ann: {}, bob: {}, cy: {joins: 2}}\nrounds:\n"
BOB = "\n    bob: {defend: true, dice: 1}"
HERO = "{abilities: [{name: A, dice: 1}, {name: B, dice: 2}, {name: C, dice: 3}]}"
FIGHT = f"play: fight\ncast: {{ann: {HERO}, bob: {HERO}}}\nrounds:\n"
ACTION = f"play: action\ncast: {{ann: {HERO}, bob: {HERO}}}\nrounds:\n"
LATE_FIGHT = FIGHT.replace("cast: {", "cast: {cy: {character: ampere, joins: 2}, ")
GUARD = "\n    bob: {defend: true, ability: A, dice: 1}"

SUPERSIX = {
    "two sides": DUEL + "cast: {ann: {side: Us}, bob: {side: us}}  # here\nrounds: []",
    "no move": PAIR + "  - ann: {attack: bob, dice: [1, 2]}  # here",
    "attack itself": PAIR + "  - ann: {attack: ann, dice: [1, 2]}  # here" + BOB,
    "one posture": PAIR + "  - ann: {attack: bob, defend: true, dice: [1, 2]}  # here" + BOB,
    "only an attack": PAIR + "  - ann: {defend: true, inflicts: [Dazed], dice: [1, 2]}  # here" + BOB,
    "needs 2 dice": PAIR + "  - ann: {attack: bob, dice: [1]}  # here" + BOB,
    "no die shows 5": PAIR
    + "  - ann: {attack: bob, dice: [1, 2], rerolls: [{trait: Tough, from: 5, to: 1}]}  # here"
    + BOB,
    "no power": PAIR + "  - ann: {attack: bob, dice: [1, 2], power: {name: Zap, die: 2}}  # here" + BOB,
    "no relation": PAIR + "  - ann: {attack: bob, dice: [1, 2], relation: {name: Mum, die: 2}}  # here" + BOB,
    "first round": DUEL + "cast: {ann: {}, bob: {joins: 2}}  # here\nrounds: []",
    "1 or more": DUEL + "cast: {ann: {}, bob: {}, cy: {joins: 0}}  # here\nrounds: []",
    "`cy` has not joined": LATE
    + "  - ann: {defend: true, dice: 1}"
    + BOB
    + "\n    cy: {attack: ann, dice: 1}  # here",
    "`ann` attacks `cy`": LATE + "  - ann: {attack: cy, dice: 1}  # here" + BOB,
    "unknown key `joins`": "play: action\ncast: {ann: {joins: 1}}  # here\nrounds: []",
    "unknown key `helped_by`": PAIR
    + "  - ann: {attack: bob, dice: [1, 2], helped_by: {bob: 1}}  # here"
    + BOB,
    "`bob` cannot be `0`": "play: action\ncast: {ann: {}, bob: {bonte: 1}}\nrounds:\n"
    "  - ann: {domain: muscle, dice: 1, helped_by: {bob: 0}}  # here",
    "no relation called `Mum`": "play: action\ncast:\n  ann:\n"
    "    gains: {relations: {Mum: 1}}  # here\nrounds: []",
    "used twice": DUEL
    + "cast:\n  bob: {}\n  ann:\n    strengths: [Têtu]\n    weaknesses: [tetu]  # here\nrounds: []",
}
SUPERCLIQUE = {
    "needs 3 dice": "play: create\ndice: [1, 2]  # here",
    "exactly three": "play: action\ncast:\n  ann:\n    abilities: [{name: A, dice: 1}]  # here\nrounds: []",
    "no hero points": "play: action\ncast:\n  ann:\n    role: villain\n    hero_points: 1  # here\n"
    "    abilities: [{name: A, dice: 1}]\nrounds: []",
    "two sides": f"play: fight\ncast: {{ann: {HERO}}}  # here\nrounds: []",
    "only a villain's": "play: action\ncast:\n  ann:\n    abilities:\n"
    "      - {name: A, dice: 1, uses: 2}  # here\n"
    "      - {name: B, dice: 2}\n      - {name: C, dice: 3}\nrounds: []",
    "tied to one ability": "play: action\ncast:\n  ann:\n    role: villain\n    abilities:\n"
    "      - {name: A, dice: 1, tricks: [five]}\n"
    "      - {name: B, dice: 2, tricks: [five]}  # here\nrounds: []",
    "no ability": ACTION + "  - ann: {ability: Z, dice: 1}  # here",
    "missing from `extra`": ACTION + "  - ann: {ability: A, dice: 6, extra: [6]}  # here",
    "`extra` holds dice": ACTION + "  - ann: {ability: A, dice: 6, trick: effect_two, extra: [4]}  # here",
    "`rerolled` holds dice": ACTION + "  - ann: {ability: A, dice: 1, rerolled: 4}  # here",
    "support itself": ACTION + "  - ann: {support: ann, ability: A, dice: 1}  # here",
    "no move this round to support": ACTION + "  - ann: {support: bob, ability: A, dice: 1}  # here",
    "supporter too": ACTION + "  - ann: {support: bob, ability: A, dice: 1}  # here\n"
    "    bob: {support: ann, ability: A, dice: 1}",
    "`ann` names `cy`": LATE_FIGHT + "  - ann: {support: cy, ability: A, dice: 1}  # here" + GUARD,
    "`cy` has not joined": LATE_FIGHT
    + "  - cy: {attack: bob, ability: Static cling, dice: 1}  # here"
    + GUARD,
    "unknown key `joins`": "play: action\ncast: {ann: {character: ampere, joins: 2}}  # here\nrounds: []",
    "does one thing": FIGHT + "  - ann: {ability: A, dice: 1}  # here" + GUARD,
    "has no move": FIGHT + "  - ann: {attack: bob, ability: A, dice: 1}  # here",
    "attack itself": FIGHT + "  - ann: {attack: ann, ability: A, dice: 1}  # here" + GUARD,
    "`reflex` holds dice": FIGHT + "  - ann: {attack: bob, ability: A, dice: 4, reflex: 2}  # here" + GUARD,
    "missing from `reflex`": FIGHT + "  - ann: {attack: bob, ability: A, dice: 4}\n"
    "    bob: {attack: ann, ability: A, dice: 1}  # here",
}


@pytest.mark.parametrize(
    ("game", "cause", "example"),
    [
        pytest.param(game, cause, example, id=f"{game}: {cause}")
        for game, mistakes in (("supersix", SUPERSIX), ("superclique", SUPERCLIQUE))
        for cause, example in mistakes.items()
    ],
)
def test_a_mistake_names_its_line(tmp_path, game, cause, example):
    page = f"```example\n{example}\nexpect: {{status: won}}\n```\n"
    (tmp_path / "post.md").write_text(page, encoding="utf-8")
    [problem] = check(tmp_path, "post.md", "--game", game)["problems"]
    assert cause in problem["message"]
    assert problem["line"] == page[: page.index("# here")].count("\n") + 1


@pytest.mark.parametrize(
    ("mine", "theirs", "errors"), [("[1, 2]", "[6, 6, 6]", 0), ("[1, 2]", "7", 1), ("[1, 7]", "1", 1)]
)
def test_dice_after_a_refusal_are_not_counted_but_must_be_faces(tmp_path, mine, theirs, errors):
    refused = f"  - ann: {{attack: bob, dice: {mine}, rerolls: [{{trait: Lucky, to: 6}}]}}\n"
    example = f"{PAIR}{refused}    bob: {{defend: true, dice: {theirs}}}\nrefused: rerolls"
    (tmp_path / "post.md").write_text(f"```example\n{example}\n```\n")
    assert len(check(tmp_path, "post.md", "--game", "supersix")["problems"]) == errors
