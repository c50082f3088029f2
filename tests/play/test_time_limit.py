"""An author's Python is stopped wherever it runs."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from regression import assert_says, write
from support import run

LIMITS = "time_limit: {example: 0.2, odds: 0.2}\nodds: {o: {title: O, by: {n: N}, chances: {p: P}}}"
ENGINE = """
@record
class Scene:
    def __post_init__(self):
        {reading}

def play(scenario: Scene, play: Play):
    {playing}

ENGINE = Engine(plays={{"p": play}})
{loading}
"""
EXAMPLE = "{id: stuck, play: p, expect: {a: 1}}"
STUBBORN = "while True:\n        try:\n            while True: pass\n        except Exception: pass"


def engine(reading="pass", playing="return {'a': 1}", loading=""):
    return ENGINE.format(reading=reading, playing=playing, loading=loading)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (
            engine(playing="while True: pass"),
            "1: `stuck` was stopped after 0.2 s at rules/g/__init__.py:12; … time_limit",
        ),
        (engine(playing="import time; time.sleep(600)"), "1: stopped after 0.2 s at rules/g/__init__.py:12"),
        (engine(playing=STUBBORN), "1: stopped after 0.2 s at rules/g/__init__.py:14"),
        (engine(reading="while True: pass"), "1: stopped after 0.2 s at rules/g/__init__.py:9"),
        (engine(loading="while True: pass"), "1: loading the engine was stopped … __init__.py:15"),
    ],
    ids=["a loop", "a sleep", "a loop that catches", "in a record", "on import"],
)
def test_check_names_the_example_and_the_engines_line(bench, code, expected):
    bench.game(code, LIMITS)
    assert_says(bench.says(EXAMPLE), [expected])


def test_it_works_off_the_main_thread_as_in_the_preview(bench):
    bench.game(engine(playing="while True: pass"), LIMITS)
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(bench.run, EXAMPLE).result()
    assert result.exit_code == 1 and "__init__.py:12" in result.stderr


@pytest.mark.parametrize("on_main_thread", [True, False])
def test_time_spent_waiting_for_a_busy_machine_is_not_counted(bench, on_main_thread):
    bench.game(engine(playing="import time; time.sleep(0.5); return {'a': 1}"), LIMITS)
    with ThreadPoolExecutor(1) as thread:
        result = bench.run(EXAMPLE) if on_main_thread else thread.submit(bench.run, EXAMPLE).result()
    assert result.exit_code == 0, result.output


def test_odds_are_stopped(bench):
    bench.game(engine(), LIMITS, **{"odds.py": "def o(setup):\n    while True: pass\n"})
    result = run(bench.root, "odds", "g", "o")
    assert result.exit_code == 1 and "`o` was stopped after 0.2 s at rules/g/odds.py:2" in result.stderr


def test_odds_are_fresh_once_a_file_that_the_engine_reads_is_edited(bench):
    odds = "import pathlib\ndef o(setup):\n    yield {'n': 1, 'p': float(FILE.read_text())}\n"
    bench.game(
        engine(), LIMITS, **{"odds.py": f"{odds}FILE = pathlib.Path(__file__).with_name('tuning.json')"}
    )
    (bench.root / "rules/g/.#engine.py").symlink_to("an editor's lock")
    for chance in ("0.25", "0.75"):
        write(bench.root / "rules/g/tuning.json", chance)
        assert f'"p": {chance}' in run(bench.root, "odds", "g", "o", "--format", "json").stdout
