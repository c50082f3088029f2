from collections.abc import Iterator

import icepool

from rulepress.game import Setup

from .engine import finds_the_way


def way(setup: Setup) -> Iterator[dict[str, object]]:
    for nerve in range(1, 5):
        hands = icepool.d6.pool(nerve).expand()
        found = hands.map(lambda faces: finds_the_way(list(faces), setup.number("target")), star=False)
        yield {"nerve": nerve, "chance": found.probability(True)}
