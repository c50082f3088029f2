"""After any run of taps, saving and opening gives the same adventure, Undo gives the state before, and no
hero or scene is lost or doubled. A seeded state machine holds every game to that.
"""

import copy
from functools import partial
from random import Random

import pytest

from browser.player import Player, as_sent
from rulepress.browser.app import actions, arrivals, builder, table
from rulepress.browser.app.records import unpacked
from rulepress.game import Play, Refusal
from support import check

EVERY_GAME = ("supersix", "superclique", "lantern", "sturmfahrt", "caravan")
EVERY_GAME += ("skirmish", "stunts", "heist", "omens", "rescue", "marsh")
STEPS = 70


class UpsideDown(Play):
    """Rules by which each die counts for its opposite face, and a hand of cards is read backwards."""

    def roll(self, dice, count, kind=None):
        return [self._opposite(face, kind or dice.kind) for face in super().roll(dice, count, kind)]

    def deal(self, cards, count):
        return super().deal(cards, count)[::-1]

    def _opposite(self, face, kind):
        faces = list(self.faces(kind))
        return faces[-1 - faces.index(face)]


class Hurried(Play):
    """Rules that forbid a second round."""

    def rounds(self, rounds):
        for number, moves in enumerate(super().rounds(rounds)):
            if number:
                raise Refusal("hurry", "hurry", moves)
            yield moves


def with_rules(context, kind):
    """The same page after a new build, whatever its game."""

    def play(function, scenario, given):
        return function(scenario, kind(given, given._log))

    changed, game = copy.copy(context), copy.copy(context.game)
    game.procedures = {n: p._replace(function=partial(play, p.function)) for n, p in game.procedures.items()}
    changed.game = game
    steps = context.narrator.words.steps
    steps.setdefault("hurry", context.narrator.words.phrase("refused"))
    return changed


def contents(state):
    return {key: part for key, part in state.items() if key not in ("undo", "redo", "revised")}


class Campaign:
    """A game master and two players, each with a browser of their own."""

    def __init__(self, context, seed):
        self.random, self.rules = (
            Random(seed),
            [context, *(with_rules(context, each) for each in (UpsideDown, Hurried))],
        )
        self.players = [self._player(context, name) for name in ("Ada", "Bo")]
        self.kept = []  # the game master's stored characters
        self.gm = Player(context, table, built=[])
        self.finished = []  # each earlier scene, as it was when the next began
        for player in self.players:
            self._send(player)

    def _player(self, context, name):
        player = Player(context, builder)
        player.start(ready=next(iter(context.game.characters), None))
        player.do(["put", ["character", "name"], name], ["put", ["character", "short"], ""])
        return player

    def run(self, steps):
        moves = {self.tap: 8, self.play_on: 10, self.edit_a_hero: 2, self.step_back: 1, self.reload: 1}
        moves |= {self.change_the_rules: 1, self.save_and_open: 1}
        for [move] in (self.random.choices(list(moves), list(moves.values())) for _ in range(steps)):
            move()
            self.nothing_is_lost_or_doubled()
        self.save_and_open()

    def undoably(self, player, act):
        before, steps = as_sent(player.state), as_sent(player.state["undo"])
        action = act()
        after = as_sent(player.state)
        is_more_typing = action and action[0] == "type" and steps and steps[-1].get("typed_in") == action[1]
        if contents(after) != contents(before) and not is_more_typing:
            player.do(["undo"])
            assert contents(player.state) == contents(before), f"Undo after {action}"
            player.do(["redo"])
            assert contents(player.state) == contents(after), f"Redo after {action}"

    def tap(self):
        self.undoably(self.gm, lambda: self.gm.do_anything(self.random))

    def play_on(self):
        """Random taps alone would seldom finish a scene."""
        gm = self.gm
        if gm.read("rp-closed"):
            wanted = [["next-scene"]]
        elif gm.state["begun"]:
            cast = list(gm.state["scenes"][-1].get("cast") or [None])
            roll = ["roll", self.random.choice(cast)]
            wanted = [["finish"], self.random.choice([roll, roll, ["next-scene"]])]
        else:
            boxes = [each for each in gm.controls() if each.attributes["data-do"].startswith('["join"')]
            for box in (
                each for each in boxes if "checked" not in each.attributes and each.label in ("Ada", "Bo")
            ):
                self.undoably(gm, partial(gm.tap, box.label))
            wanted = [["begin"]]
        for action in wanted:
            self.undoably(gm, partial(gm.do, action))
        if not gm.state["begun"] and wanted == [["begin"]]:  # the taps have made it unplayable
            self.undoably(gm, partial(gm.do, self._another_scene()))

    def _another_scene(self):
        context = self.gm.context
        if context.prepared:
            return ["prepared", self.random.choice(context.prepared)]
        cast = list(self.gm.state["scenes"][-1].get("cast") or ())
        return (
            ["leave", self.random.choice(cast)]
            if cast
            else ["play", self.random.choice(list(context.game.procedures))]
        )

    def edit_a_hero(self):
        player = self.random.choice(self.players)
        name = player.state["character"]["name"]
        self.undoably(player, lambda: player.do_anything(self.random))
        boxes = [box.attributes["name"] for box in player.within("rp-proof-sheet").all("input")]
        if boxes:
            self.undoably(player, partial(player.do, ["box", self.random.choice(boxes), True]))
        player.do(["put", ["character", "name"], name])
        self._send(player)

    def _send(self, player):
        file = {"name": "hero.yml", "content": list(player.save()["text"].encode())}
        source = self.random.choice([{"link": player.link}, {"file": file}])
        arrival = as_sent(arrivals.read(player.context, **source))
        assert (arrival["state"]["id"], arrival["state"]["ticks"]) == (
            player.state["id"],
            player.state["ticks"],
        )
        met = as_sent(arrivals.meet(player.context, kept=as_sent(self.kept), **arrival))
        if "rival" in met:
            self.kept[met["rival"]]["state"] = met["replaced"]["state"]
        elif "new" in met:
            self.kept.append({"id": len(self.kept), "state": met["new"]["state"]})
        self.gm.extra["built"] = [item["state"] for item in self.kept]
        self.gm.do()

    def step_back(self):
        """Far enough to cross scenes and changes of rules."""
        before, count = as_sent(self.gm.state), min(self.random.randint(1, 12), len(self.gm.state["undo"]))
        self.gm.do(*[["undo"]] * count)
        self.gm.do(*[["redo"]] * count)
        assert contents(self.gm.state) == contents(before)

    def reload(self):
        before = as_sent(self.gm.state)
        self.gm.do()
        assert self.gm.state == before

    def change_the_rules(self):
        records = self.gm.state["records"]
        self.gm.context = self.random.choice(self.rules)
        self.gm.do()
        was_played = records[-1] and unpacked(records[-1]).rounds
        assert self.gm.state["records"][: None if was_played else -1] == records[: None if was_played else -1]

    def save_and_open(self):
        gm = self.gm
        gm.do()
        for opening in (lambda other: other.start(link=gm.link), lambda other: other.open(gm.save()["text"])):
            other = Player(gm.context, table, **gm.extra)
            assert opening(other) is None
            assert contents(other.state) == contents(gm.state) and other.page.text == gm.page.text

    def nothing_is_lost_or_doubled(self):
        state = self.gm.state
        *earlier, _ = zip(state["scenes"], state["records"], strict=True)
        assert earlier[: len(self.finished)] == self.finished and len(earlier) <= len(self.finished) + 1
        self.finished = copy.deepcopy(earlier)

        assert [item["state"]["id"] for item in self.kept] == [each.state["id"] for each in self.players]
        offered = [
            each.attributes["data-do"]
            for each in self.gm.controls()
            if each.attributes["data-do"].startswith('["join"')
        ]
        for player in self.players:
            assert sum(f'"{player.state["id"]}"' in each for each in offered) <= 1
        veterans = {key for scenario, _ in earlier for key in scenario.get("cast") or ()}
        linked = [
            link["id"]
            for key, link in state["heroes"].items()
            if key in veterans or key in (state["scenes"][-1].get("cast") or ())
        ]
        assert len(linked) == len(set(linked)), "one hero under two keys"


@pytest.mark.parametrize("game", EVERY_GAME)
def test_what_was_played_stays_played(context, all_games, tmp_path, game):
    campaign = Campaign(context(game), seed=1)
    campaign.run(STEPS)
    assert campaign.finished, "no scene was finished, so little was tested"

    campaign.gm.context = campaign.rules[0]
    (page := tmp_path / "played.md").write_text(campaign.gm.save()["text"], encoding="utf-8")
    assert check(all_games, page)["problems"] == []


@pytest.mark.parametrize(
    ("target", "name", "fault"),
    [
        (actions, "step", lambda state, way: None),
        (table, "spelt_out", lambda state: state | {"records": [None] * len(state["scenes"])}),
        (arrivals, "_is_same_one", lambda *_: False),
    ],
)
def test_a_planted_fault_is_found(context, monkeypatch, target, name, fault):
    monkeypatch.setattr(target, name, fault)
    with pytest.raises(AssertionError):
        Campaign(context("caravan"), seed=1).run(STEPS)
