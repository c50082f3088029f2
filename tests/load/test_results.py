"""The results that authors' words give an outcome."""

import pytest

from rulepress.load.rolling.results import may_mean_others, results_in, results_name

WORDINGS = {
    "8+": "equal or greater than 8; greater than or equal to 8; at or above 8; meets or exceeds 8; "
    "no less than 8; 8 hits or more; 8 and up; at least an 8; ≥ 8; >=8; On 2d6, 8+; if it reaches 8; "
    "supérieur ou égal à 8; 8 ou plus",
    "9+": "over 8; beats 8; higher than an 8; > 8; plus de 8",
    "8-": "equal to or less than 8; at or under 8; no more than 8; isn’t higher than 8; up to 8; "
    "8 or fewer; 8−; pas plus de 8; jusqu’à 8",
    "7-": "below an 8; <8; doesn't reach 8; moins de 8; en dessous de 8",
    "8-12": "between 8 and 12; 8 through 12; 8—12; 8 to 12; entre 8 et 12; a cost, but success (8–12)",
    "8": "On an 8, 2 foes flee; exactly 8; it equals 8",
    "8, 9, 10": "8, 9, or 10; 8/9/10",
    "-2--1": "−2 to −1",
    "96-100": "96–00",
}


@pytest.mark.parametrize(("name", "wordings"), WORDINGS.items())
def test_words_give_their_results(name, wordings):
    read = {
        words: (results_name(results_in(words)), may_mean_others(words)) for words in wordings.split("; ")
    }
    assert read == dict.fromkeys(read, (name, False))


@pytest.mark.parametrize(
    "words", ["anything but an 8", "you do not roll over 8", "all except 8", "fail to beat 8"]
)
def test_words_that_turn_a_result_round_are_not_guessed_at(words):
    assert may_mean_others(words)
