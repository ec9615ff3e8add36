"""Python for the site: Pyodide, and Gorka with its libraries, compiled ahead."""

import json
import shutil
import tarfile
from pathlib import Path
from zipfile import ZipFile

from gorka.browser.site.downloads import PYODIDE, run_node
from gorka.i18n.words import LANGUAGES, PLURALS, plural_table

_HERE = Path(__file__).parent
_GORKA = _HERE.parents[1]
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_OF_GORKA = "__init__.py machine.py rules match records bots story table i18n room browser"
_OF_GORKA += " analysis coach stats"
_FOR_THE_TERMINAL = ("terminal.toml", "arena.toml", "solve.toml", "system.toml")
_LEFT_OUT = shutil.ignore_patterns("__pycache__", "site", "*.md", *_FOR_THE_TERMINAL)


def make_runtime(pyodide: Path, wheels: list[Path], work: Path) -> dict[str, bytes]:
    """Its files by name. `gorka.zip` is among them, and so are the licences, in `licences/`."""
    files, packages = {}, work / "packages"
    with tarfile.open(pyodide) as archive:
        for name in (*_OF_PYODIDE, "pyodide-lock.json"):
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            (work / name).write_bytes(member.read())
    for wheel in wheels:
        with ZipFile(wheel) as unzipping:
            unzipping.extractall(packages)
    for licence in packages.glob("*.dist-info/**/LICENSE*"):
        name = licence.relative_to(packages).parts[0].removesuffix(".dist-info")
        files[f"licences/{name}.txt"] = licence.read_bytes()
    for licence in (_HERE / "licences").iterdir():
        files[f"licences/{licence.name}"] = licence.read_bytes()
    files["licences/README.txt"] = files["licences/README.txt"].replace(
        b"VERSION", PYODIDE.version.encode()
    )

    (packages / "gorka").mkdir()
    for name in _OF_GORKA.split():
        if name.endswith(".py"):
            shutil.copyfile(_GORKA / name, packages / "gorka" / name)
        else:
            shutil.copytree(_GORKA / name, packages / "gorka" / name, ignore=_LEFT_OUT)
    for language in LANGUAGES:
        (packages / "gorka" / "i18n" / language / PLURALS).write_text(plural_table(language))
    # Only Pyodide can make bytecode for itself.
    run_node(_HERE / "compile.mjs", work, _HERE / "compile.py", folder=work)
    lock = json.loads((work / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    for name in (*_OF_PYODIDE, "gorka.zip"):  # not every host knows that an .mjs is a script
        files[name.replace(".mjs", ".js")] = (work / name).read_bytes()
    return files
