"""The built wheel holds all that an author needs, with no checkout in reach."""

import subprocess
import sys
import sysconfig
import zipfile

import pypdf

from support import ROOT, copy_book


def test_the_wheel_builds_a_book_and_prints_a_sheet(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    (tmp_path / "book").mkdir()
    copy_book(tmp_path / "book")

    def rulepress(folder, *arguments):
        # -S leaves out the .pth file through which the checkout is installed.
        path = [str(tmp_path / "installed"), sysconfig.get_path("purelib")]
        start = f"import sys; sys.path += {path!r}; from rulepress.cli import main; main()"
        result = subprocess.run(
            [sys.executable, "-S", "-c", start, *arguments], cwd=folder, capture_output=True
        )
        assert result.returncode == 0, result.stderr.decode()

    rulepress(tmp_path / "book", "build", "--no-pdf")
    assert (tmp_path / "book/site/fr/supersix/conflicts/index.html").is_file()
    rulepress(tmp_path, "sheet", "supersix", "felicia-grey", "--flat", "-o", "felicia.pdf")
    assert "Marvelous Girl" in pypdf.PdfReader(tmp_path / "felicia.pdf").pages[0].extract_text()
    rulepress(tmp_path, "new", "mine")
    rulepress(tmp_path / "mine", "build")
