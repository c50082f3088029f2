"""Which audiences a book's pages and examples are kept to. A mark that cannot be read is an error."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain

from markdown_it.token import Token

from rulepress.game.text import find, fold
from rulepress.load.audience import (
    GM,
    KEY,
    PLAYERS,
    AudienceMark,
    Marks,
    is_like_gm,
    is_like_key,
    mark_in,
    unknown_audiences,
)
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Scalar, scalars
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.scalars import flag
from rulepress.problems import Problem, Problems, quoted

from .contents import Listed, ListedGroup, branches, opened_by
from .finds import finds_of
from .page import Page
from .rule import place_of

_SAY_YES, _SAY_WHO = ("gm", "gm-only", "dm-only"), ("visibility", "access", "for", "edition", "readers")


def example_marks(game: Game | None, example: Example) -> Marks:
    """An example's own mark. It has none if its play has a field of that name."""
    if not (example.options.audience and example.fields):
        return ()
    play = find(example.options.play or "", game.procedures) if game else None
    is_own = game and play and KEY in shape_of(game.procedures[play].scenario).fields
    return () if is_own else mark_in(example.fields)


def example_problems(game: Game, example: Example) -> Iterator[Problem]:
    """An error for each mark of an example that is unknown, or stands where it hides nothing."""
    if example.fields and (marks := example_marks(game, example)):
        yield from unknown_audiences(marks, game.known_audiences)
        yield from game.misplaced_marks(example.fields.without([KEY]))
    elif example.fields:
        yield from game.misplaced_marks(example.fields)


def mark_pages(
    pages: Sequence[Page],
    drafts: Sequence[Page],
    games: Collection[Game],
    problems: Problems,
    listing: Sequence[Listed] = (),
) -> None:
    """Give each page the marks that cover the whole of it, and check all of its marks against these games."""
    known = list(dict.fromkeys([GM, PLAYERS, *(name for game in games for name in game.known_audiences)]))
    in_use = any(game.uses_audiences for game in games) or any(
        _uses_audiences(page, games, known) for page in pages
    )
    covering: defaultdict[str, list[AudienceMark]] = defaultdict(list)  # by the name of a page or a folder
    for page in (*pages, *drafts):  # a draft may open a part that is none
        for mark in mark_in(page.front_matter):
            if in_use or any(name in known or is_like_gm(name) for name in mark.names):
                covering[opened_by(page) or fold(page.name)].append(mark)
                problems.add(() if page.is_draft else unknown_audiences([mark], known))
    _cover_groups(listing, covering, [])
    for page in pages:
        page.marks = tuple(_covered(fold(page.name), covering)) if covering else ()
        problems.add(unknown_audiences(page.inner_marks, known))
        problems.add(_misspelt_keys(page.front_matter, known, in_use))
        problems.add(() if page.marks else _other_keys(page.front_matter))
        problems.add(_false_secrets(page, known) if in_use else ())
    problems.add(_unguarded_translations(pages) if in_use else ())


def _uses_audiences(page: Page, games: Iterable[Game], known: Collection[str]) -> bool:
    return (
        bool(page.inner_marks)
        or any(not mark.names.isdisjoint(known) for mark in mark_in(page.front_matter))
        or any(example_marks(game, example) for example in page.examples for game in games)
    )


def _covered(name: str, covering: dict[str, list[AudienceMark]]) -> list[AudienceMark]:
    return [mark for branch in branches(name) for mark in covering.get(branch, ())]


def _cover_groups(
    listing: Iterable[Listed], covering: defaultdict[str, list[AudienceMark]], outer: list[AudienceMark]
) -> None:
    """The page that opens a group of game.yml gives its marks to all of that group."""
    for entry in listing:
        name = entry.page if isinstance(entry, ListedGroup) else entry
        if name and outer:
            covering[name] += outer
        if isinstance(entry, ListedGroup):
            _cover_groups(entry.entries, covering, _covered(name, covering) if name else outer)


def _misspelt_keys(front_matter: Fields, known: Collection[str], in_use: bool) -> Iterator[Problem]:
    for name, (key, node) in front_matter.entries.items():
        values = [fold(value.text) for value in scalars(node)]
        if name != KEY and is_like_key(name) and (in_use or any(v in known or is_like_gm(v) for v in values)):
            cause = f"{quoted(key.text)} means nothing here, so this page would be in every edition"
            yield Problem(key.place, "audience", f"{cause}; did you mean `{KEY}`?")


def _other_keys(front_matter: Fields) -> Iterator[Problem]:
    """Warn of `gm: true` and `visibility: gm`, which say the same to a person and nothing to us."""
    for name, (key, node) in front_matter.entries.items():
        value = node.text if isinstance(node, Scalar) else ""
        if (name in _SAY_YES and flag(value)) or (name in _SAY_WHO and is_like_gm(value)):
            cause = f"{quoted(key.text)} means nothing here, so this page is in every edition"
            yield Problem(key.place, "audience", f"{cause}; write `{KEY}: {GM}`", "warning")


def _false_secrets(page: Page, known: Collection[str]) -> Iterator[Problem]:
    """Warn of a box or a span that is named as if it were private, and bears no mark."""
    depth = 0
    for block, token in _every_token(page.tokens) if not page.marks else ():
        depth += token.nesting if token.type.startswith("audience") else 0
        classes = fold(str(token.attrs.get("class", ""))).split("-") if not depth else ()
        if token.type in ("admonition_open", "span_open") and (
            name := next((name for name in classes if name in (*known, "secret") and name != PLAYERS), None)
        ):
            remedy = f"add `audience={name if name in known else GM}` to hide it, or call it something else"
            message = f"this is called `{name}`, but is in every edition; {remedy}"
            yield Problem(place_of(block, page.place), "audience", message, "warning")


def _every_token(tokens: Iterable[Token]) -> Iterator[tuple[Token, Token]]:
    """Each token, after the block that it is or stands in."""
    for block in tokens:
        yield from ((block, token) for token in chain([block], block.children or ()))
        if block.type == "rule":
            yield from _every_token(finds_of(block)["rule"].tokens)


def _unguarded_translations(pages: Iterable[Page]) -> Iterator[Problem]:
    """An error for each translation with fewer marks than its original."""
    originals: dict[str, Page] = {}
    for page in sorted(pages, key=lambda page: page.language is not None):
        original = originals.setdefault(fold(page.name), page)
        # In a game's book, a translated rule goes with its original.
        shared = {rule.id for rule in page.rules} & {rule.id for rule in original.rules if original.language}
        there, here = _counted_marks(original, shared), _counted_marks(page, shared)
        for names in there - here:
            listed, counts = ",".join(sorted(names)), f"{there[names]} to {here[names]}"
            cause = f"{original.place.file} marks `{listed}` more often than this page ({counts})"
            yield Problem(page.place, "audience", f"{cause}; mark the same passages and words here")


def _counted_marks(page: Page, but_of_rules: Collection[str]) -> Counter[frozenset[str]]:
    left_out = {rule.place for rule in page.rules if rule.id in but_of_rules}
    return Counter(mark.names for mark in page.inner_marks if mark.place not in left_out)
