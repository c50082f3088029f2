"""A character's sheet and card on the builder's page, in the styles that they have on paper."""

import re
from functools import partial
from pathlib import Path

from markupsafe import Markup

from rulepress.game import Character
from rulepress.game_html.card import character_card
from rulepress.game_html.sheet import sheet_html
from rulepress.game_html.style_elements import restyled
from rulepress.game_html.templates import Templates
from rulepress.load.game import Game
from rulepress.problems import InputError

from .context import Context

_PAPER_STYLES = ("masthead", "sheet", "cards")
_WHOLE_DOCUMENT = re.compile(r"(?<![\w.#-])(?::root|html|body)(?=\s*[,{])")
_ADDRESS = re.compile(r"url\((?![\"']?data:)[^)]*\)")


def preview_styles(context: Context) -> Markup:
    """The printed sheet's styles, confined to its preview so that they leave the site alone."""
    _fonts, *sheets = context.theme.stylesheets("paper", *_PAPER_STYLES)
    css = "".join(_confined(sheet.text) for sheet in [*sheets, *context.theme.game_stylesheets()])
    return context.fill("table/sheet-preview-styles.html", css=Markup(css.replace("</", r"<\/")))


def preview_html(context: Context, character: Character | None) -> Markup:
    """The sheet and the card. If a template fails on a half-made character, they are blank and absent."""
    game, templates = (
        context.game,
        Templates(context.game, context.language, "paper", address=context.templates.address),
    )
    reminders = {name: note.html for name, note in context.rules.items()}
    portrait = _portrait(game, character) if character else None
    draw = partial(
        sheet_html, templates, game, fields="boxes", reminders=reminders, cells=context.table_cells
    )
    try:
        sheet = draw(character, portrait=portrait)
    except InputError:
        sheet = draw(None)
    try:
        card = character_card(templates, game, character, reminders, portrait) if character else None
    except InputError:
        card = None
    html = context.fill("table/sheet-preview.html", sheet=sheet, card=card)
    return Markup(restyled(html, _confined))


def _portrait(game: Game, character: Character) -> Path | None:
    """A ready-made character keeps their portrait for as long as they keep their name."""
    namesakes = (stem for stem, each in game.characters.items() if each.name.answers_to(str(character.name)))
    return game.portraits.get(next(namesakes, ""))


def _confined(css: str) -> str:
    """Nested under the preview's id, so that it touches nothing else and outweighs the site's own styles."""
    return f"#rp-proof {{ {_ADDRESS.sub('none', _WHOLE_DOCUMENT.sub('&', css))} }}\n"
