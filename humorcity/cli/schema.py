"""`humorcity schema`."""

import click

KINDS = ("scenario", "edition", "board", "cards", "jokes", "joyride-scenario", "track", "evidence")


@click.command()
@click.argument("kind", type=click.Choice(KINDS, case_sensitive=False))
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for an editor.

    Save it, and name it on the first line of your YAML file:

    \b
        humorcity schema board > board.schema.json
        # yaml-language-server: $schema=board.schema.json
    """
    from humorcity.cli.json_schemas import json_schema

    click.echo(json_schema(kind).encode(), nl=False)
