import pytest

from rulepress.book.documents import pdfs
from rulepress.book_html.lookups import Lookups
from rulepress.check.checker import check_project
from rulepress.check.edition import select
from rulepress.paper import Printable, compose, print_documents


@pytest.fixture(scope="session")
def checked(bundled):
    return select(check_project(bundled))


@pytest.fixture(scope="session")
def printed(checked, site):
    """Every PDF of the bundled book, by game, language, name and paper, from the cache of its one build."""
    wanted = [
        Printable(game, language, name, paper)
        for game in checked.games
        for language in game.languages
        for name, papers in pdfs(checked.books[game]).items()
        for paper in papers
    ]
    documents = compose(Lookups(checked), wanted)
    done = print_documents(documents, checked.project.cache)
    return {(each.game.name, each.language, each.name, each.paper): done[each] for each in documents}


@pytest.fixture(params=["supersix-en", "supersix-fr", "superclique-en", "superclique-fr"])
def edition(request):
    """A bundled game's name, and a language."""
    return tuple(request.param.split("-"))
