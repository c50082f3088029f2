"""Players write their files with the words on their sheets."""

import pytest

from support import check

ELOISE = """\
Nom: Éloïse
Rôle: Héros
Joueuse: Inès
Cœur: 3
Jauge d’état: 5
Forces: [Têtue]
Pouvoirs: [{Nom: Givre, Intensité: 2, Puissance: 1}]
Relations: [{Nom: Papa, Intensité: 3, Type: Famille, Connaît: Le civil}]
"""
GRISOU = """\
Nom: Grisou
Rôle: vilain
Vigueur: 5
Capacités:
  - {Nom: Souffle, Dés: 4, Type: Attaque, Usages: 1, Techniques: [Dé à 5]}
Techniques: {Dé à 5: Gronde}
"""


@pytest.mark.parametrize(
    ("game", "character", "scene"),
    [
        (
            "supersix",
            ELOISE,
            "rounds: [{x: {domain: coeur, dice: [3, 1, 1], power: {name: Givre, die: 2}}}]\n"
            "expect: {rounds.1.x.score: 5, cast.x.relations.1.intensity: 3}",
        ),
        (
            "superclique",
            GRISOU,
            "rounds:\n  - x: {ability: Souffle, dice: [1, 1, 1, 1], trick: five}\n"
            "  - x: {ability: Souffle, dice: [1, 1, 1, 1]}\nrefused: limited-uses",
        ),
    ],
)
def test_a_french_file_plays_as_it_is(tmp_path, game, character, scene):
    (tmp_path / "perso.yml").write_text(character, encoding="utf-8")
    page = f"```example\nplay: action\ncast: {{x: {{character: perso.yml}}}}\n{scene}\n```\n"
    (tmp_path / "post.md").write_text(page, encoding="utf-8")
    assert check(tmp_path, "post.md", "--game", game) == {"examples": 1, "passed": 1, "problems": []}
