"""Superclique (Supergänget, Supercrew), a game by Tobias Radesäter."""

from rulepress.game import Engine

from .action import action
from .character import Sheet
from .create import AbilityRoll, create
from .fight import fight
from .newcomers import enlist, invent

ENGINE = Engine(
    character=Sheet,
    plays={"create": create, "action": action, "fight": fight},
    tables={"abilities": AbilityRoll},
    invent=invent,
    enlist=enlist,
    stakes={"winner": "who-wins", "cast.*.out": "who-falls"},
)
