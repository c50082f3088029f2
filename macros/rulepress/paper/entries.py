"""A rule with its rulings, as the reference and the cards print it."""

from markupsafe import Markup

from rulepress.render.markdown import rule_text
from rulepress.render.reference import Entry
from rulepress.render.view import View


def entry_html(view: View, entry: Entry, *, titled: bool = True) -> Markup:
    return view.canvas.fill("entry.html", view=view, rule_text=rule_text, titled=titled, **entry._asdict())
