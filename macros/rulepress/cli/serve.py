"""`rulepress serve`"""

import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import click

from rulepress.load.audience import Audiences
from rulepress.site.preview import Preview
from rulepress.site.server import HOST, PreviewServer
from rulepress.site.watcher import FileChange, changes_in

from .options import audience_option, project_root
from .report import print_problems

HEAD_START = 0.4  # seconds for open tabs to get their page, before all the others are rendered


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@audience_option
def command(port: int, audiences: Audiences | None) -> None:
    """Preview the site, reloading it at each save."""
    with (
        tempfile.TemporaryDirectory(prefix="rulepress-") as scratch,
        closing(Preview(project_root(), Path(scratch), _note, audiences)) as preview,
        suppress(KeyboardInterrupt),
    ):
        try:
            server = PreviewServer(preview, port, print_problems)
        except OSError as failure:
            raise click.ClickException(
                f"cannot serve on port {port} ({failure.strerror}); try --port"
            ) from None
        with server, closing(changes_in(preview.root)) as batches:
            next(batches)
            preview.refresh(())
            threading.Thread(target=server.serve_forever, daemon=True).start()
            click.secho(f"Serving on http://{HOST}:{server.server_port}/ (Ctrl+C stops)", bold=True)
            try:
                while True:
                    threading.Thread(target=_report, args=[preview, preview.version], daemon=True).start()
                    preview.refresh(_next_changes(preview, batches))
            finally:
                server.shutdown()


@cache  # each save would say it again
def _note(message: str) -> None:
    click.echo(message, err=True)


def _report(preview: Preview, version: str) -> None:
    """Render every page, then print what a browser would meet, unless a save has come meanwhile."""
    time.sleep(HEAD_START)
    if preview.version == version and preview.render_all():
        print_problems(preview.problems)
        click.echo(f"{time.strftime('%X')} Checked: {'see above' if preview.problems else 'all is well'}.")


def _next_changes(preview: Preview, batches: Iterator[set[FileChange]]) -> set[Path]:
    """Wait for the files of the site to change. Any new file may be the one that a problem is missing."""
    while True:
        taken = next(batches)
        if changed := {
            path for path, is_new in taken if preview.depends_on(path) or (is_new and preview.problems)
        }:
            return changed
