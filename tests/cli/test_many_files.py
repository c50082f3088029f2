"""Many files are shared among the cores, and the report is that of a single process."""

import os

import pytest

from rulepress.check import files
from rulepress.check.cores import on_each_core
from support import check, run

HERO = "```example\nplay: create\ndice: [1, 2, 3]\nexpect: {{kinds.1: {}}}\n```\n"
PAGES = {
    "prose": "Just words.",
    "right": HERO.format("attribute"),
    "wrong": HERO.format("skill"),
    "borrowed": '{{ example("two-powers") }}',
}


@pytest.fixture(autouse=True)
def a_core_for_each_file(monkeypatch):
    monkeypatch.setattr(files, "BYTES_FOR_A_CORE", 1)
    monkeypatch.setattr(files, "usable_cores", lambda: 4)


@pytest.mark.parametrize(
    ("pages", "examples", "passed", "faulty"),
    [
        (["prose", "right", "wrong", "right"], 3, 2, ["2.md"]),
        (["borrowed", "borrowed", "prose"], 1, 1, []),
        (["prose", "prose"], 0, 0, ["0.md"]),
    ],
)
def test_the_shares_add_up(tmp_path, pages, examples, passed, faulty):
    for number, page in enumerate(pages):
        (tmp_path / f"{number}.md").write_text(PAGES[page])
    report = check(tmp_path, ".", "--game", "superclique")
    assert (report["examples"], report["passed"]) == (examples, passed)
    assert [problem["file"] for problem in report["problems"]] == faulty
    assert run(tmp_path, "check", ".", "--game", "nonsense").exit_code == 2


def test_the_share_of_a_process_that_dies_is_done_again():
    parent = os.getpid()
    assert on_each_core(lambda n: n * n if os.getpid() == parent else os._exit(1), [2, 3, 4]) == [4, 9, 16]
