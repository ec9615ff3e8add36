"""Sites that are cheap to start: today's page and service worker, round a stand-in for Python."""

import json
from hashlib import sha256
from pathlib import Path
from random import Random

from gorka.browser.site.layout import PIECE, site_files
from gorka.browser.site.meeting import Meeting
from tests.support import DATA

RELEASE = DATA / "8b7fa9f" / "site"
RELEASES_PAGE = (RELEASE / "page-in-brief.js.txt").read_bytes()


def version(folder, number):
    """Each has a page and a runtime of its own."""
    library = b"PK" + Random(number).randbytes(4 * PIECE) + b"end"
    runtime = {
        "pyodide.js": (Path(__file__).parent / "stand_in_pyodide.js").read_bytes(),
        "pyodide.asm.js": b"export default () => {};",
        "pyodide.asm.wasm": b"\0asm\1\0\0\0\0\x08\1x......",
        "pyodide-lock.json": b"{}",
        "python_stdlib.zip": library,
        "gorka.zip": b"PK %d end" % number,
    }
    return _written(folder, site_files(runtime, Meeting()))


def release(folder):
    """With the service worker of release 8b7fa9f, and the script by which its page ran it."""
    app = "app-0123456789ab"
    files = {
        f"{app}/main.js": RELEASES_PAGE,
        f"{app}/install.js": (RELEASE / "install.js").read_bytes(),
        f"{app}/progress.js": b"export const showFault = () => {}, showProgress = () => {};",
    }
    index = f'<!doctype html><script type="module" src="{app}/main.js"></script>'
    listed = {name: [len(data), sha256(data).hexdigest()] for name, data in files.items()}
    head = json.dumps({"name": "ba9876543210", "index": index, "files": listed})
    worker = f"const VERSION = {head};\n".encode() + (RELEASE / "service-worker.js").read_bytes()
    return _written(folder, files | {"index.html": index.encode(), "sw.js": worker})


def app_of(folder):
    return next(folder.glob("app-*")).name


def _written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
