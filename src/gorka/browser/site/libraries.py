"""The page's two libraries, each bundled into one file: Trystero, and one for QR codes."""

import tarfile
from collections.abc import Mapping
from pathlib import Path

from gorka.browser.site.downloads import BUNDLER, Pin, run_node

_TRYSTERO = "joinRoom, getRelaySockets, pauseRelayReconnection, resumeRelayReconnection"
# Trystero keeps its state in its modules. As a function, it can be started afresh.
_AS_A_FUNCTION = ["--format=iife", "--global-name=made", "--footer:js=return made}"]
_AS_A_FUNCTION += ["--banner:js=export function trystero(){"]
_BUNDLES = {
    "trystero": (f'export {{ {_TRYSTERO} }} from "trystero";', _AS_A_FUNCTION),
    "qr": (
        'export { encodeQR } from "qr"; export { decodeQR } from "qr/decode.js";',
        ["--format=esm"],
    ),
}


def make_libraries(archives: Mapping[Pin, Path], work: Path) -> dict[str, bytes]:
    """Their files by name, in `lib/` and `licences/`."""
    files = {}
    for pin, path in archives.items():
        with tarfile.open(path) as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    file = work / "node_modules" / pin.name / member.name.partition("/")[2]
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content.read())
        if pin is not BUNDLER:
            licence = (work / "node_modules" / pin.name / "LICENSE").read_bytes()
            files[f"licences/{pin.name.strip('@').replace('/', '-')}-{pin.version}.txt"] = licence
    bundler = work / "node_modules" / BUNDLER.name / "bin" / "esbuild"
    for name, (source, flags) in _BUNDLES.items():
        (work / "entry.js").write_text(source, encoding="utf-8")
        usual = ["--bundle", "--minify", "--target=es2022", "--outfile=bundle.js"]
        run_node(bundler, "entry.js", *usual, *flags, folder=work)
        files[f"lib/{name}.js"] = (work / "bundle.js").read_bytes()
    return files
