from rulepress.game import Engine

from .engine import Explorer, delve

ENGINE = Engine(character=Explorer, plays={"delve": delve})
