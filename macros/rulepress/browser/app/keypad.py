"""The keys on which players enter the real die or card that is awaited."""

from markupsafe import Markup

from rulepress.game import Hand, Key
from rulepress.game.log import Chance
from rulepress.game_html.pictures import Drawing

from .adventure import dice_routes
from .context import Context
from .markup import button, tag
from .scene import Scene
from .wording import field_label

# More would not all be in sight on a phone, and go in a menu.
MOST_KEYS = 56
MOST_WORDED_KEYS = 16


def keypad_html(context: Context, scene: Scene, chance: Chance, drawing: Drawing) -> Markup:
    """The keys with which a player enters the real die or card that play is waiting for."""
    narrator, route = context.narrator, dice_routes(scene.played)[chance.written]
    inside, options = route[len(scene.latest) :], list(dict.fromkeys(map(str, chance.options)))
    if chance.kind:
        faces = {str(face): face for face in context.game.setup().faces(chance.kind)}
        drawn = {name: drawing.dice(face, kind=chance.kind) for name, face in faces.items()}
        words = {name: name for name in faces}
        is_worded = any(isinstance(face, str) for face in faces.values())
    else:
        cards = {str(card): card for card in context.game.setup().cards(chance.written.kind)}
        drawn = {name: drawing.card(card) for name, card in cards.items()}
        words = {name: narrator.label(card.name) for name, card in cards.items()}
        is_worded = not any(card.suit for card in cards.values())

    if len(options) > (MOST_WORDED_KEYS if is_worded else MOST_KEYS):
        listed = (tag("option", words[name], value=name) for name in options)
        prompt = tag("option", narrator.phrase("table-choose"), value="")
        keys = tag("select", prompt, *listed, data_do=["face"], aria_labelledby="rp-asked")
    else:
        keys = Markup().join(button(drawn[name], ("face", name), "rp-key", repeats=True) for name in options)
    entered = [drawn[str(face)] for face in chance.written.faces if str(face) in drawn]
    return context.fill(
        "table/keypad.html",
        who=drawing.nametag(Key(inside[0]) if scene.layout.by_cast and scene.rounds and inside else None),
        asked=field_label(narrator, route),
        replaced=_replaced(scene, chance, drawing),
        entered=entered,
        blanks=max(1, (chance.wanted or 0) - len(entered)),
        keys=keys,
        is_crowded=len(options) > MOST_WORDED_KEYS,
    )


def _replaced(scene: Scene, chance: Chance, drawing: Drawing) -> Markup | None:
    """The die to pick up, if the step that waits for this one rerolls a single die."""
    pictures = (each for step in scene.played.steps[chance.step :][:1] for each in step.pictures)
    dice = [die for each in pictures if isinstance(each, Hand) for die in each.dice if die.mark == "rerolled"]
    if len(dice) != 1 or dice[0].was is None:
        return None
    return drawing.dice(dice[0].was, kind=dice[0].kind)
