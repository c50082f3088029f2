"""A manuscript written from files, then brought with `rulepress new --pages`."""

import io
from zipfile import ZipFile

from book.test_contents import outline
from regression import picture, write
from rulepress.check.checker import check_project
from support import contents, run


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def write_all(folder, files):
    """Each file is a text, some bytes, or `None` for a picture."""
    for name, content in files.items():
        if isinstance(content, bytes):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        elif content is None:
            picture(folder / name)
        else:
            write(folder / name, content)


def words_of(tokens):
    for token in tokens:
        if token.type != "front_matter":
            yield "".join(words_of(token.children)) if token.children else token.content
            yield "\n" * (token.block or token.type.endswith("break"))


class Brought:
    """It checks `clean`, and its source is left as it was."""

    def __init__(self, folder, files, *arguments, pages="", clean=True):
        write_all(folder / "old", files)
        before = contents(folder / "old")
        result = run(folder, "new", "mine", "--pages", folder / "old" / pages, *arguments)
        assert (result.exit_code, contents(folder / "old")) == (0, before), result.output
        self.project, self.said = folder / "mine", result.output
        self.checked = check_project(self.project)
        self.problems = [str(problem) for problem in self.checked.problems]
        assert not (clean and self.problems), self.problems
        [self.book] = self.checked.books.values()
        self.manifest, self.language = self.book.game.manifest, self.book.game.languages[0]
        self.pages = {page.name: page for page in self.book.pages}
        self.site, self.paper = (
            outline(self.book.contents(self.language, printed=on)) for on in (False, True)
        )

    def leads(self, name):
        """Where the links of a page lead."""
        targets = (
            self.checked.targets[link] for link in self.pages[name].links if link in self.checked.targets
        )
        return [f"{to.name}#{anchor}".rstrip("#") for to, anchor in targets]

    def text(self, name):
        return self.pages[name].path.read_text(encoding="utf-8")

    def shown(self, *names):
        """What a reader gets of these pages, or of all."""
        pages = [self.pages[name] for name in names or self.pages]
        return " ".join(
            " ".join(
                f"{'' if names else page.title} {''.join(words_of(page.tokens))}" for page in pages
            ).split()
        )

    @property
    def sources(self):
        """All that the author has, drafts and comments too."""
        files = (file for file in self.project.glob("rules/**/*") if file.suffix in (".md", ".yml"))
        return "\n".join(file.read_text(encoding="utf-8") for file in files)

    def rolled(self, name):
        """The names of a page's tables that can be rolled."""
        return [table.name for token in self.pages[name].tokens for table in token.meta.get("rolled", ())]
