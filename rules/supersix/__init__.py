"""SuperSix, a game by Éric Blaise, with its conflict rules of March 2016."""

from rulepress.game import Engine

from .action import action
from .advice import advise
from .character import Sheet
from .conflict import conflict
from .newcomers import Idea, enlist, invent

ENGINE = Engine(
    character=Sheet,
    plays={"action": action, "conflict": conflict},
    tables={"ideas": Idea},
    invent=invent,
    enlist=enlist,
    advise=advise,
    stakes={"winner": "who-wins", "cast.*.out": "who-falls"},
)
