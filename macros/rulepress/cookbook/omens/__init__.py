from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Cards, Deck, Engine, Play, Shout, Spread


@dataclass(frozen=True, kw_only=True)
class Reading:
    hand: Annotated[Cards, Deck("fate")]
    fate: Annotated[Cards, Deck("fate")]


def reading(scenario: Reading, play: Play) -> dict[str, object]:
    hand = play.deal(scenario.hand, 3)
    play.step("hand", "hand", Spread(None, hand), cards=hand)
    [fate] = play.deal(scenario.fate, 1)
    if fate.rank is None:
        omen = "strange"
    elif any(card.suit == fate.suit and (card.rank or 0) > fate.rank for card in hand):
        omen = "good"
    else:
        omen = "ill"
    play.step("fate", "fate", Spread(None, [fate]), Shout(omen), omen=omen)
    return {"omen": omen, "fate": fate}


ENGINE = Engine(plays={"reading": reading})
