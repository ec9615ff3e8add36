"""From nothing to a folder that any static host can serve."""

import json
from collections.abc import Callable, Set
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gorka.browser.site.downloads import BUNDLER, LIBRARIES, PYODIDE, WHEELS, fetched, program
from gorka.browser.site.layout import site_files
from gorka.browser.site.libraries import make_libraries
from gorka.browser.site.meeting import Meeting
from gorka.browser.site.runtime import make_runtime
from gorka.table.refusal import Refused

LIST = "gorka-site.json"
"""It names every file of the site, so that a later build knows which it may replace."""


def build_site(folder: Path, meeting: Meeting, progress: Callable[[float, str], None]) -> None:
    """`progress` is told the share that is done, and the name of what is being worked on."""
    try:
        earlier = _earlier_site(folder)
        for name in ("npm", "node"):
            program(name)
        pins, archives = (PYODIDE, *WHEELS, BUNDLER, *LIBRARIES), {}
        for done, pin in enumerate(pins):
            progress(0.5 * done / len(pins), f"{pin.name} {pin.version}")
            archives[pin] = fetched(pin)
        progress(0.5, "gorka")
        with TemporaryDirectory() as work:
            made = make_runtime(archives[PYODIDE], [archives[each] for each in WHEELS], Path(work))
            made |= make_libraries({e: archives[e] for e in (BUNDLER, *LIBRARIES)}, Path(work))
        _write(folder, site_files(made, meeting), earlier)
    except OSError as error:
        raise Refused(
            "file_failed", file=str(folder), reason=error.strerror or str(error)
        ) from None


def _earlier_site(folder: Path) -> set[str]:
    """The files that are there, all of which must be of a site that was built before."""
    if folder.is_file():
        raise Refused("site_folder_in_use", folder=str(folder), name=folder.name)
    there = {e.relative_to(folder).as_posix() for e in folder.rglob("*") if not e.is_dir()}
    ours: set[str] = set()
    with suppress(FileNotFoundError, ValueError, TypeError):
        ours = {LIST, *json.loads((folder / LIST).read_bytes())}
    if others := sorted(there - ours):
        raise Refused("site_folder_in_use", folder=str(folder), name=others[0])
    return there


def _write(folder: Path, files: dict[str, bytes], earlier: Set[str]) -> None:
    """In an order that leaves a whole site, and one that can be built over, at every moment."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LIST).write_text(json.dumps(sorted({*files, *earlier})), encoding="utf-8")
    for name in sorted(files, key=lambda name: (name == "sw.js", name == "index.html")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in earlier - {LIST, *files}:
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it isn't empty yet
                (folder / parent).rmdir()
    (folder / LIST).write_text(json.dumps(sorted(files), indent=0), encoding="utf-8")
