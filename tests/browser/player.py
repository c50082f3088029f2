"""Someone at the builder or the table, with no browser. They work the controls as the script would."""

import json
from dataclasses import dataclass, field
from functools import cache
from html.parser import HTMLParser

from rulepress.browser.app import arrivals, builder
from rulepress.publish import publish


def contexts(project):
    """A function of a game and a language, which gives what a page's Python is given."""
    publication = publish(project, "en", pdf=False, directory_urls=True)
    games = {game.name: game for game in publication.checked.games}
    return cache(lambda game, language="en": publication.browser_play.context(games[game], language, "/"))


@dataclass(eq=False)
class Element:
    name: str
    attributes: dict
    parent: "Element | None" = None
    children: list = field(default_factory=list)

    @property
    def text(self):
        """As it reads aloud."""
        if self.attributes.get("aria-hidden") or self.name == "style":
            return ""
        if self.attributes.get("role") == "img" or (
            self.name == "button" and "aria-label" in self.attributes
        ):
            return self.attributes["aria-label"]
        return " ".join(" ".join(getattr(child, "text", child) for child in self.children).split())

    def all(self, name=None, css_class=None):
        for child in self.children:
            if isinstance(child, Element):
                classes = (child.attributes.get("class") or "").split()
                if name in (None, child.name) and css_class in (None, *classes):
                    yield child
                yield from child.all(name, css_class)

    @property
    def label(self):
        return self.text if self.name == "button" else next(self.parent.all("span")).text

    @property
    def title(self):
        """What a group of controls is called."""
        legend = next((child.text for child in self.children if getattr(child, "name", "") == "legend"), None)
        classes = (self.attributes.get("class") or "").split()
        return legend or self.attributes.get("aria-label") or self.attributes.get("data-key") or classes


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self.open = Element("body", {})
        self.feed(html)

    def handle_starttag(self, name, attributes):
        element = Element(name, dict(attributes), self.open)
        self.open.children.append(element)
        if name not in ("input", "img", "br", "hr", "col"):
            self.open = element

    def handle_startendtag(self, name, attributes):
        self.open.children.append(Element(name, dict(attributes), self.open))

    def handle_endtag(self, name):
        assert name == self.open.name
        self.open = self.open.parent

    def handle_data(self, text):
        self.open.children.append(text)


def parse(html):
    return _Parser(html).root


def as_sent(data):
    """A copy, as it goes between the page and its Python."""
    return json.loads(json.dumps(data))


class Player:
    """`module` is the builder or the table. A control is named by the groups it is in, then its label."""

    def __init__(self, context, module, state=None, **extra):
        self.context, self.module, self.state, self.extra = context, module, state, extra
        self.do()

    def do(self, *actions):
        state = as_sent(self.state)
        reply = self.module.act(self.context, state=state, actions=list(actions), **self.extra)
        self.reply = as_sent(reply)
        self.state, self.page = self.reply["state"], parse(self.reply["html"])

    def start(self, **source):
        """The notice, if it was turned away."""
        if source.keys() & {"link", "file"}:
            reply = as_sent(arrivals.read(self.context, **source))
        else:
            reply = as_sent(self.module.start(self.context, state=as_sent(self.state), **source))
        if "notice" in reply:
            return parse(reply["notice"]).text
        assert reply.get("kind") in (None, "character" if self.module is builder else "scene")
        self.state = reply["state"]
        self.do()
        return None

    def open(self, content, name="file.yml"):
        return self.start(
            file={"name": name, "content": list(content.encode() if isinstance(content, str) else content)}
        )

    def save(self):
        return self.module.save(self.context, state=self.state)

    @property
    def link(self):
        return self.module.share(self.context, state=as_sent(self.state)).partition("#")[2]

    def story(self, number):
        """What unfolds under an earlier scene."""
        return parse(self.module.story(self.context, state=self.state, number=number))

    def within(self, *groups):
        element = self.page
        for group in groups:
            element = next(
                each
                for each in element.all()
                if group in each.title
                if each.title == group or isinstance(each.title, list)
            )
        return element

    def controls(self, *groups):
        return [each for each in self.within(*groups).all() if "data-do" in each.attributes]

    def labels(self, *groups):
        return [each.label for each in self.controls(*groups)]

    def chosen(self, *groups):
        return [each.label for each in self.controls(*groups) if "checked" in each.attributes]

    def tap(self, *path):
        control = self._control(*path)
        undoes = "checked" in control.attributes and control.attributes["type"] == "checkbox"
        self.do(json.loads(control.attributes["data-undo" if undoes else "data-do"]))

    def type(self, *path, text):
        self.do([*json.loads(self._control(*path).attributes["data-do"]), text])

    def read(self, css_class, *groups):
        return " ".join(each.text for each in self.within(*groups).all(css_class=css_class))

    def do_anything(self, random):
        """Work any one of the page's controls but Undo and Redo."""
        usable = [each for each in self.controls() if "disabled" not in each.attributes]
        control = random.choice(
            [each for each in usable if "rp-step" not in each.attributes.get("class", "")]
        )
        action = json.loads(control.attributes["data-do"])
        if control.name == "select":
            action.append(random.choice([option.attributes["value"] for option in control.all("option")]))
        elif control.name == "textarea" or control.attributes["type"] == "text":
            action.append(random.choice(["", "2", "Zoé", "-1"]))
        elif "checked" in control.attributes and "data-undo" in control.attributes:
            action = json.loads(control.attributes["data-undo"])
        self.do(action)
        return action

    def _control(self, *path):
        *groups, label = path
        found = [each for each in self.controls(*groups) if each.label == label]
        assert found, f"no {label!r} among {self.labels(*groups)}"
        return found[0]
