"""What the site needs from other people, at pinned versions, by the ordinary clients."""

import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from gorka.table.refusal import Refused

PATIENCE = 900


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


# 314.0.8 uses wasm-gc on iOS too, where iOS 18.3 crashes on it (WebKit's bug 293113).
PYODIDE = Pin(
    "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
WHEELS = (
    Pin("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    Pin("tomli_w", "1.2.0", "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90"),
    Pin("chardet", "7.8.0", "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11"),
)
BUNDLER = Pin(
    "esbuild-wasm", "0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa"
)
LIBRARIES = (
    Pin("trystero", "0.26.0", "3e513e1a8c48e01cb855e9a57f0cd47053c5002849475f920463f77c3f6b12dc"),
    Pin(
        "@trystero-p2p/core",
        "0.26.0",
        "e74c5cbcd83c63bbfb08418a986fe08b98cb19a3e0002248586a91438c9c47d5",
    ),
    Pin(
        "@trystero-p2p/nostr",
        "0.26.0",
        "8f0cd23847de6a1f29560a61233dc58d3ff73121783ddd31d7fcbca7c4e559a1",
    ),
    Pin(
        "@noble/secp256k1",
        "3.2.0",
        "2722e0b18b696cf6d3463ab10365f97f617fb651e85a7eeed8f12121a1077018",
    ),
    Pin("qr", "0.7.2", "27751e55655904c98ca8cbc18518fa25ba1223870e8d8f9c49fb84249c2d92a0"),
)
_FOR_PYODIDE = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Refused("pip_needed" if name == "pip" else "node_needed", name=name)


def run_node(*arguments: str | Path, folder: Path) -> None:
    command = [program("node"), *arguments]
    ran = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if ran.returncode:
        raise Refused("compile_failed", fault=ran.stderr.strip().rpartition("\n")[2][:200])


def fetched(pin: Pin) -> Path:
    """Its archive. It is kept in the user's cache, so only the first build needs a network."""
    kept = user_cache_path("gorka", appauthor=False) / pin.sha256
    if kept.is_file() and _is_as_pinned(kept, pin):
        return kept
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as folder:
        command = _command(pin)
        try:
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=PATIENCE)
            [archive] = Path(folder).iterdir()
        except (subprocess.SubprocessError, OSError, ValueError):
            client = "pip" if pin in WHEELS else "npm"
            raise Refused(
                "download_failed", name=f"{pin.name} {pin.version}", client=client
            ) from None
        if not _is_as_pinned(archive, pin):
            raise Refused("download_differs", name=f"{pin.name} {pin.version}")
        return archive.replace(kept)


def _command(pin: Pin) -> list[str]:
    if pin not in WHEELS:
        flags = ["--ignore-scripts", "--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
        return [program("npm"), "pack", f"{pin.name}@{pin.version}", *flags]
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [program("pip")]
    flags = ["--no-deps", "--only-binary=:all:", "--retries=1", *_FOR_PYODIDE]
    return [*pip, "download", f"{pin.name}=={pin.version}", *flags]


def _is_as_pinned(file: Path, pin: Pin) -> bool:
    return sha256(file.read_bytes()).hexdigest() == pin.sha256
