"""Every file of the site, by its path.

The page and the runtime each lie in a folder that is named by a hash of what is in it. So no cache
can mix two versions, and a phone fetches the runtime again only when that has changed. Both
folders are there twice: as files, and in the pieces from which an offline copy is made.
"""

import gzip
import json
import re
from hashlib import sha256

from gorka import page
from gorka.browser.site.meeting import Meeting
from gorka.browser.site.pages import pages
from gorka.i18n import LANGUAGES, Words
from gorka.i18n.pages import PAGES, as_html
from gorka.i18n.words import PARTS
from gorka.lessons.course import course_json
from gorka.room.limits import Limits
from gorka.room.messages import LARGEST_MESSAGE, encoded
from gorka.room.requests.offer import offered

PIECE = 2**18
"""Three at once take half a minute at 200 kbit/s, and Firefox gives a worker a minute."""
_WORKER = ("js/net/here/download.js", "js/net/here/service-worker.js")
_NOTIFYING = "js/screens/table/notifying/worker.js"
_AT_THE_ROOT = ("js/app/cannot-start.js", "js/net/here/check.js")
"""A page that has outlived its folder still finds these."""
_LEFT_OUT = ("index.html", "check.html", "js/net/served/room.js")


def site_files(made: dict[str, bytes], meeting: Meeting) -> dict[str, bytes]:
    """`made` is what the build has made of other people's works, and Gorka's compiled Python."""
    files = {name: data for name, data in made.items() if name.startswith("licences/")}
    own = {name: data for name, data in made.items() if name.startswith(("gorka.zip", "lib/"))}
    python = {name: data for name, data in made.items() if name not in files | own}
    runtime_folder = f"runtime-{_digest(python)}"
    app = _page_files() | _words() | own
    app |= {"offer.json": encoded(offered()), "lessons.json": course_json()}
    app_folder = f"app-{_digest(app | {runtime_folder: b''})}"
    folders = {runtime_folder: python, app_folder: app}

    site = {"app": app_folder, "runtime": runtime_folder, "meeting": meeting.for_the_page()}
    site["limits"] = {"message": LARGEST_MESSAGE, "frames": Limits().frames}
    size = sum(map(len, [*python.values(), app["gorka.zip"]]))
    inside = pages(site | {"counts": {name: len(e) for name, e in folders.items()}, "size": size})
    inside |= {name.rpartition("/")[2]: app[name].decode() for name in _AT_THE_ROOT}
    for language in LANGUAGES:
        inside[f"{language}.webmanifest"] = json.dumps(page.manifest(Words(language), "./", "."))
    files |= {name: text.encode() for name, text in inside.items()}
    files |= {name: data for name, data in app.items() if name.endswith(".png")}

    listed = {}
    for folder, within in folders.items():
        ordered = sorted(within.items())
        pieces = _pieces(b"".join(data for _, data in ordered))
        files |= {f"{folder}/{name}": data for name, data in ordered} | dict(pieces)
        sizes = [(name, len(data)) for name, data in ordered]
        listed[folder] = {"files": sizes, "pieces": [name for name, _ in pieces]}
    version = json.dumps({"app": app_folder, "inside": inside, "folders": listed})
    code = b"\n".join(app[name] for name in (*_WORKER, _NOTIFYING))
    code = re.sub(rb"(?m)^(import .*|export )", b"", code)  # not every browser takes a module here
    return files | {"sw.js": f"const VERSION = {version};\n\n".encode() + code}


def _pieces(whole: bytes) -> list[tuple[str, bytes]]:
    parts = (whole[start : start + PIECE] for start in range(0, len(whole), PIECE))
    return [(f"pieces/{_digest({'': each})}.bin", gzip.compress(each, mtime=0)) for each in parts]


def _page_files() -> dict[str, bytes]:
    found = (each for each in page.WEB.rglob("*") if each.is_file() and each.suffix != ".ts")
    files = {each.relative_to(page.WEB).as_posix(): each.read_bytes() for each in found}
    return {name: data for name, data in files.items() if name not in _LEFT_OUT}


def _words() -> dict[str, bytes]:
    files = {}
    for language in LANGUAGES:
        words = Words(language, alone=True)
        files[f"words/{language}.json"] = encoded(words.for_the_page())
        for name in PARTS:
            files[f"words/{language}/{name}.json"] = encoded(words.for_the_page(name))
        for name in PAGES:
            files[f"words/{language}/{name}.txt"] = as_html(language, name).encode()
    return files


def _digest(files: dict[str, bytes]) -> str:
    parts = (name.encode() + sha256(data).digest() for name, data in sorted(files.items()))
    return sha256(b"".join(parts)).hexdigest()[:12]
