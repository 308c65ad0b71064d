"""The `humorcity` command."""

from typing import Any

import click

from humorcity.cli.check import check
from humorcity.cli.design import compare, errata, hunt, pullovers
from humorcity.cli.export import export
from humorcity.cli.gallery import gallery
from humorcity.cli.lint import lint
from humorcity.cli.new import new
from humorcity.cli.odds import odds
from humorcity.cli.output import BAD_INPUT, escape_what_the_terminal_lacks
from humorcity.cli.paper import book, kit
from humorcity.cli.review import review
from humorcity.cli.run import run
from humorcity.cli.schema import schema
from humorcity.cli.serving import lab, preview, relay, serve
from humorcity.cli.share import link, picture, save_test
from humorcity.cli.simulate import simulate
from humorcity.core.errors import InvalidInput


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        escape_what_the_terminal_lacks()
        try:
            return super().invoke(ctx)
        except InvalidInput as invalid:
            click.echo(invalid, err=True)
            ctx.exit(BAD_INPUT)
        except BrokenPipeError:
            raise  # click leaves quietly
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"{place}{error.strerror or error}.", err=True)
            ctx.exit(BAD_INPUT)


@click.group(
    cls=_Commands,
    commands=[
        serve,
        lab,
        export,
        preview,
        relay,
        new,
        run,
        check,
        link,
        picture,
        save_test,
        lint,
        schema,
        gallery,
        simulate,
        review,
        odds,
        pullovers,
        hunt,
        compare,
        errata,
        book,
        kit,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="humorcity")
@click.pass_context
def main(context: click.Context) -> None:
    """An interactive rulebook and playground for the board game Humor City.

    With no command, serves the site. Exits with 0 for success, 1 for an unmet
    expectation and 2 for bad input.
    """
    if context.invoked_subcommand is None:
        with serve.make_context("serve", [], context) as serving:  # which reads the environment
            serve.invoke(serving)
