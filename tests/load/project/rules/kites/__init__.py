"""A game just large enough to try the readers and the checker on."""

from rulepress.game import Engine

from .plays import Flyer, Prize, race, toss

ENGINE = Engine(character=Flyer, plays={"toss": toss, "race": race}, tables={"prizes": Prize})
