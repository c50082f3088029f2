"""Which text of a rule is in force, and what a translation inherits."""

import pytest

from regression import change, copy_kites
from rulepress.check.checker import check_project

READINGS = """\
=== en/index.md: # Kites
::: ruling count "Add them" for=toss source=notes when="score=add-up"
Both dice count.
:::
::: ruling count "Keep one" for=toss when="score=best-die"
One die counts.
:::
=== fr/index.md: # Cerfs-volants
::: ruling count "Additionnez" {}
Les deux dés comptent.
:::
::: ruling count "Gardez-en un" {}
Un seul dé compte.
:::
"""


@pytest.mark.parametrize("whens", [("", ""), ("when=score=add-up", "when=Score=Best_Die")])
@pytest.mark.parametrize(
    ("score", "titles", "sources"),
    [("add-up", ["Add them", "Additionnez"], ["notes"]), ("best-die", ["Keep one", "Gardez-en un"], [])],
)
def test_a_setting_chooses_the_text_in_each_language(tmp_path, whens, score, titles, sources):
    project = copy_kites(tmp_path)
    change(project, READINGS.format(*whens))
    checked = check_project(project, [f"score={score}"])
    [book] = checked.books.values()
    rules = [book.in_force("count", language) for language in ("en", "fr")]
    assert [rule.title for rule in rules] == titles
    assert [(rule.parent, rule.sources) for rule in rules] == [("toss", sources)] * 2
    assert book.rulings("toss") == ["count", "gale"]
    warnings = [problem.message for problem in checked.problems if problem.severity == "warning"]
    assert ["by its position" in warning for warning in warnings] == [True] * whens.count("")


def test_an_admonition_title_takes_any_quotes(tmp_path):
    project = copy_kites(tmp_path)
    change(project, "=== ../../docs/index.md\n!!! note «\u00a0Un mot\u00a0»\n\n!!! tip “A word”\n")
    [page] = check_project(project).docs
    assert [token.content for token in page.tokens if token.type == "inline"] == ["Un mot", "A word"]
