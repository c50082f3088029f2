"""`rulepress serve`"""

import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import click

from rulepress.site.preview import Preview
from rulepress.site.server import HOST, PreviewServer
from rulepress.site.watcher import Watcher, watching

from .options import project_root
from .report import print_problems

# In seconds: open tabs get their page before all the others are rendered, and a turn between any two.
HEAD_START, TURN = 0.4, 0.002


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
def command(port: int) -> None:
    """Preview the site, reloading it at each save."""
    with (
        tempfile.TemporaryDirectory(prefix="rulepress-") as scratch,
        closing(Preview(project_root(), Path(scratch), lambda note: click.echo(note, err=True))) as preview,
        suppress(KeyboardInterrupt),
    ):
        try:
            server = PreviewServer(preview, port, print_problems)
        except OSError as failure:
            raise click.ClickException(
                f"cannot serve on port {port} ({failure.strerror}); try --port"
            ) from None
        with server, watching(preview.root) as watcher:
            preview.refresh(())
            threading.Thread(target=server.serve_forever, daemon=True).start()
            click.secho(f"Serving on http://{HOST}:{server.server_port}/ (Ctrl+C stops)", bold=True)
            while True:
                preview.refresh(_next_changes(preview, watcher))


def _next_changes(preview: Preview, watcher: Watcher) -> set[Path]:
    """Wait for files to change. Meanwhile render every page, to report what a browser would meet."""

    def changes(timeout: float | None) -> set[Path]:
        # Any new file may be the one that a problem is missing.
        taken = watcher.take(timeout)
        return {path for path, is_new in taken if preview.depends_on(path) or (is_new and preview.problems)}

    changed = changes(HEAD_START)
    for _ in () if changed else preview.render_all():
        if changed := changes(TURN):
            break
    if not changed:
        print_problems(preview.problems)
        click.echo(f"{time.strftime('%X')} Checked: {'see above' if preview.problems else 'all is well'}.")
    while not changed:
        changed = changes(None)
    return changed
