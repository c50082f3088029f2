"""`rulepress serve`"""

import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import click

from rulepress.site.preview import Preview
from rulepress.site.server import HOST, PreviewServer
from rulepress.site.watcher import watching

from .options import project_root
from .report import print_problems


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
def command(port: int) -> None:
    """Preview the site, reloading it at each save."""
    with tempfile.TemporaryDirectory(prefix="rulepress-") as scratch, suppress(KeyboardInterrupt):
        preview = Preview(project_root(), Path(scratch))
        try:
            server = PreviewServer(preview, port)
        except OSError as failure:
            raise click.ClickException(
                f"cannot serve on port {port} ({failure.strerror}); try --port"
            ) from None
        with server, watching(preview.root) as changes:
            preview.refresh(())
            preview.warm_up()
            threading.Thread(target=server.serve_forever, daemon=True).start()
            click.secho(f"Serving on http://{HOST}:{server.server_port}/ (Ctrl+C stops)", bold=True)
            while True:
                _report(preview)
                preview.refresh(changes.wait())


def _report(preview: Preview) -> None:
    print_problems(preview.problems)
    click.echo(f"{time.strftime('%X')} Checked: {'see above' if preview.problems else 'all is well'}.")
