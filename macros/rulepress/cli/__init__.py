"""The `rulepress` command. Each subcommand is imported only when it runs, so `check` starts fast."""

import io
import sys
from contextlib import nullcontext
from importlib import import_module
from typing import Any

import click

from rulepress.load.audience import UnknownAudience
from rulepress.load.catalog import BadAssignment, UnknownGame
from rulepress.problems import InputError
from rulepress.runtime.collector import collector_paused, skip_last_collection
from rulepress.runtime.crashes import engine_line

from .report import print_problems

COMMANDS = ("check", "build", "serve", "print", "sheet", "run", "odds", "diff", "stamp", "new", "schema")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return (
            getattr(import_module(f"{__name__}.{cmd_name}"), "command", None)
            if cmd_name in COMMANDS
            else None
        )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as failure:
            print_problems(failure.problems, err=True)
            ctx.exit(1)
        except (UnknownGame, UnknownAudience, BadAssignment) as wrong:
            raise click.UsageError(str(wrong)) from None
        except KeyboardInterrupt as stop:
            if line := engine_line(stop):
                click.echo(f"\nThe engine was running {line}.", err=True)
            raise
        except BrokenPipeError:
            raise
        except OSError as failure:
            where = f"{failure.filename}: " if failure.filename else ""
            raise click.ClickException(f"{where}{failure.strerror or failure}") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulepress")
def rulepress() -> None:
    """Rules as documentation: checked examples, a website and PDFs from one source."""


def main() -> None:
    """Run the `rulepress` command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # The other commands may run for long, and must give memory back as they go.
    with collector_paused() if sys.argv[1:2] in (["check"], ["build"]) else nullcontext():
        try:
            rulepress()
        finally:
            skip_last_collection()
