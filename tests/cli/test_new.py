"""What `rulepress new` says to do next."""

from types import SimpleNamespace

import pytest

from support import run


@pytest.mark.parametrize(("system", "command"), [("posix", "cd 'my game'"), ("nt", 'cd "my game"')])
def test_the_folder_is_quoted_as_the_systems_shell_reads_it(tmp_path, monkeypatch, system, command):
    # Only this module is misled: pathlib reads `os.name` too.
    monkeypatch.setattr("rulepress.cli.new.os", SimpleNamespace(name=system))
    assert command in run(tmp_path, "new", "my game").stdout
