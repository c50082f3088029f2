"""A page of the small test game, checked and then rendered as the site would."""

from html.parser import HTMLParser

from regression import GAME, said, write
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.book_html.markdown import page_html
from rulepress.check.checker import check_project
from rulepress.check.edition import select
from rulepress.publish.addresses import SiteMap, WebMedium


class Shown(HTMLParser):
    """`text` is what a browser shows of `html`. `problems` are the page's own, as `LINE: message`."""

    def __init__(self, project, markdown, audiences=None):
        super().__init__()
        for language in ("en", "fr"):
            write(project / GAME / language / "post.md", markdown)
        checked = check_project(project)
        found = [problem for problem in checked.problems if "fr/post.md" not in problem.place.file]
        report = [{**p._asdict(), "file": p.place.file, "line": p.place.line} for p in found]
        self.problems, self.lines = said({"problems": report}), {problem.place.line for problem in found}
        self.html, self._pieces, self._hidden = "", [], 0
        if not checked.problems.errors:
            checked = select(checked, audiences)
            self.page = next(page for page in checked.scopes if page.name == "post")
            web = WebMedium(
                SiteMap(checked, project, "en", pdf=False, directory_urls=True), "en", "kites/post/"
            )
            context = PageContext(Lookups(checked), checked.scopes[self.page], "en", web, self.page)
            self.html = str(page_html(context, self.page))
        self.feed(self.html)
        self.close()
        self.text = " ".join("".join(self._pieces).split())

    def handle_starttag(self, tag, attributes):
        self._hidden += tag in ("style", "script", "title", "textarea")

    def handle_endtag(self, tag):
        self._hidden -= tag in ("style", "script", "title", "textarea")

    def handle_data(self, text):
        if not self._hidden:
            self._pieces.append(text)
