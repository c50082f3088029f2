"""How the last fight of each bundled adventure ends, for three, four and five heroes."""

import json
import subprocess

import yaml

from support import ROOT

from .measuring import RULEPRESS

TIMES = 500
# Each hero with the power, or the 2-dice ability, that they use every round.
SUPERSIX = {
    "odile-kervella": "Tremor",
    "sami-okoro": "Live wire",
    "felicia-grey": "Starlight",
    "basile-nguyen": "Halo",
}
SUPERCLIQUE = {
    "dark-warp": "Intangible body",
    "madam-hush": "Book trolley",
    "captain-crumb": "Baker’s arms",
    "ampere": "Turbo bike",
}


def team(heroes, size):
    """A fifth hero is a second copy of the third."""
    stems = [*heroes, list(heroes)[2]][:size]
    return {f"hero-{number}": {"character": stem, "side": "heroes"} for number, stem in enumerate(stems)}


def villain(stem, **fields):
    return {"character": stem, "side": "villains", **fields}


def six_oclock(size, powers):
    """With `powers`, everyone who has one uses it."""
    heroes, foes = team(SUPERSIX, size), {"marrow": villain("giant-marrow")}
    foes |= {"mildew": villain("doctor-mildew")} if size > 3 else {}
    henchmen = {name: villain("tiny", joins=2) for name in ("tiny", "titch") if size > 4}
    scene = {"play": "conflict", "nature": "physical", "cast": heroes | foes | henchmen, "rounds": []}
    if powers:
        known = SUPERSIX | {"giant-marrow": "Tendrils", "doctor-mildew": "Strangling vines"}
        scene["rounds"] = [
            {
                key: {"attack": list(others)[n % len(others)], "power": {"name": known[who["character"]]}}
                for side, others in ((heroes, foes), (foes, heroes))
                for n, (key, who) in enumerate(side.items())
            }
        ]
    return scene


def launderette(size, pooled):
    """If `pooled`, everyone supports the first hero."""
    heroes = team(SUPERCLIQUE, size)
    paperjams = {f"paperjam-{number}": villain("paperjam") for number in range(size - 1)}
    cast = heroes | paperjams | {"baron": villain("baron-spin-cycle", joins=2)}
    moves = {
        key: {"ability": SUPERCLIQUE[who["character"]], "support": "hero-0"} for key, who in heroes.items()
    }
    moves["hero-0"] = {"ability": "Intangible body", "attack": "paperjam-0"}
    moves |= {key: {"ability": "Toner blast", "attack": f"hero-{n}"} for n, key in enumerate(paperjams)}
    return {"play": "fight", "cast": cast, "rounds": [moves] if pooled else []}


def run(folder):
    print(f"{f'{TIMES:,} runs each':40}{'heroes win':>12}{'3+ rounds':>12}{'mean rounds':>13}")
    for game, scene, tactic in (("supersix", six_oclock, "powers"), ("superclique", launderette, "pooled")):
        for size in (3, 4, 5):
            for in_use in (False, True):
                (file := folder / "scene.yml").write_text(
                    yaml.safe_dump(scene(size, in_use), sort_keys=False)
                )
                options = "--to-the-end", "--times", str(TIMES), "--seed", "1", "--format", "json"
                printed = subprocess.run(
                    [*RULEPRESS, "run", game, file, *options], cwd=ROOT, capture_output=True, check=True
                )
                found = json.loads(printed.stdout)
                rounds = {int(number): share for number, share in found["rounds"].items()}
                name = f"{game}, {size} heroes, {tactic if in_use else 'plain'}"
                print(
                    f"{name:40}"
                    f"{found['outcomes']['winner']['heroes']:12.0%}"
                    f"{sum(share for number, share in rounds.items() if number >= 3):12.0%}"
                    f"{sum(number * share for number, share in rounds.items()):13.1f}",
                    flush=True,
                )
