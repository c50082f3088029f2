import json
import shutil

import pytest

from support import run


@pytest.fixture
def changes(starter, tmp_path):
    """The starter is copied to `../old` as it stands. This gives the changes that a test then makes to it."""
    shutil.copytree(starter, tmp_path / "old")

    def since_the_copy(*options):
        result = run(starter, "diff", "../old", "--format", "json", *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)["changes"]

    return since_the_copy
