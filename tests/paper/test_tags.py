"""The tag tree that a screen reader follows, in books that are bound from chapters painted apart."""

import re
from collections import Counter

import pytest
from PIL import Image
from pypdf.generic import DictionaryObject, NumberObject

from paper.reading import pdfs, reader
from support import append


def elements(parent):
    """Every tag under this one, in reading order."""
    for kid in kids(parent):
        if isinstance(kid, DictionaryObject) and "/S" in kid:
            assert kid.raw_get("/P") == parent.indirect_reference
            yield kid
            yield from elements(kid)


def kids(element):
    return [kid.get_object() for kid in element["/K"]]


def marks_drawn(stream, resources):
    """The number of each piece of marked content in a page's stream, and in the groups that it draws."""
    operators = stream.get_data()
    yield from map(int, re.findall(rb"/MCID (\d+)", operators))
    for name in re.findall(rb"(/\S+) Do\b", operators):
        if (drawn := resources["/XObject"][name.decode()])["/Subtype"] == "/Form":
            yield from marks_drawn(drawn, drawn["/Resources"])


@pytest.mark.parametrize(
    ("game", "language", "name"), [("supersix", "en", "rulebook"), ("superclique", "fr", "booklet")]
)
def test_every_mark_and_link_has_one_tag_which_the_parent_tree_leads_back_to(printed, game, language, name):
    read = reader(printed[game, language, name, "a4"].pdf)
    root = read.root_object["/StructTreeRoot"]
    numbers = root["/ParentTree"]["/Nums"]
    owners = dict(zip(numbers[::2], numbers[1::2], strict=True))
    tagged_marks, tagged_links, kinds = Counter(), Counter(), Counter()
    for element in elements(root):
        kinds[element["/S"]] += 1
        for kid in kids(element):
            if isinstance(kid, NumberObject) or kid.get("/Type") == "/MCR":
                page, mark = (
                    (element["/Pg"], kid) if isinstance(kid, NumberObject) else (kid["/Pg"], kid["/MCID"])
                )
                assert owners[page["/StructParents"]][mark] == element.indirect_reference
                tagged_marks[page["/StructParents"], mark] += 1
            elif kid.get("/Type") == "/OBJR":
                assert owners[kid["/Obj"]["/StructParent"]] == element.indirect_reference
                tagged_links[kid.raw_get("/Obj").idnum] += 1

    assert tagged_marks == Counter(
        (page["/StructParents"], mark)
        for page in read.pages
        for mark in marks_drawn(page["/Contents"], page["/Resources"])
    )
    assert tagged_links == Counter(link.idnum for page in read.pages for link in page.get("/Annots", ()))
    assert max(tagged_marks.values()) == max(tagged_links.values()) == 1
    assert all(kinds[kind] for kind in ("/H1", "/H2", "/P", "/LI", "/TD", "/Figure", "/Link"))


def figures(pdf):
    """The description of each figure, or `None`."""
    tags = elements(reader(pdf).root_object["/StructTreeRoot"])
    return [tag.get("/Alt") for tag in tags if tag["/S"] == "/Figure"]


@pytest.mark.parametrize("name", ["rulebook", "reference", "cards", "sheet-felicia-grey"])
def test_every_figure_of_a_bundled_book_is_described(printed, name):
    assert all(figures(printed["supersix", "fr", name, "a4"].pdf))


def test_a_picture_with_no_description_goes_by_its_name(starter, page):
    Image.new("RGB", (9, 9)).save(page.with_name("old_crypt.png"))
    append(page, "::: rule maps played=no\n![](old_crypt.png) ![The way in](old_crypt.png)\n:::")
    for pdf in pdfs(starter, "rulebook", "cards"):
        assert all(found := figures(pdf)) and {"old crypt", "The way in"} <= set(found)
