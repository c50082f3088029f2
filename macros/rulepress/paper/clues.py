"""Find the line that something on paper comes from. A worker knows no lines, only words."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from rulepress.load.files import read_text
from rulepress.problems import InputError, Place, Problems, start_of


def find_clue(clue: str, files: Sequence[Path]) -> Place | None:
    """The first line of any of these files that has the text `clue`, perhaps spelt as in an address."""
    for file in files:
        try:
            lines = read_text(file, Problems()).split("\n")
        except InputError:
            continue
        for number, line in enumerate(lines):
            if clue in line or clue in unquote(line):
                return start_of(file).down(number)
    return None
