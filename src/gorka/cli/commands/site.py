"""`gorka site`: Gorka as a folder of static files, which runs on a phone with no server."""

from typing import Annotated

import typer

from gorka.cli.flags import text_option
from gorka.cli.help_pages import Misuse
from gorka.cli.terminal.progress import progress_bar
from gorka.cli.terminal.screen import Screen
from gorka.machine import typed_path


def site(
    screen: Screen,
    folder: Annotated[str | None, typer.Argument(metavar="FOLDER")] = None,
    relay: Annotated[list[str] | None, text_option("--relay", "URL|none")] = None,
    stun: Annotated[list[str] | None, text_option("--stun", "URL|none")] = None,
    turn: Annotated[list[str] | None, text_option("--turn", "URL")] = None,
) -> None:
    from gorka.browser.site.build import build_site  # the other commands needn't load the room
    from gorka.browser.site.meeting import meeting_from

    if not folder:
        raise Misuse("folder_needed")
    meeting = meeting_from(relay or (), stun or (), turn or ())
    with progress_bar(screen.words("site.working")) as show:

        def progress(done: float, name: str) -> None:
            show(done, name)
            if not screen.console.is_terminal:  # a log has no bar
                screen.say(f"{screen.words('site.working')} {name}")
                screen.flush()

        build_site(typed_path(folder), meeting, progress)
    screen.say(screen.words("site.done", folder=folder))
    screen.say(screen.words("site.try"), "dim")
    screen.say(f'python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
