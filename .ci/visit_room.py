"""Start an installed `gorka`, and see that its page, words and migrations came with it."""

import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

command = [sys.argv[1], "--no-browser", "--port", "0", "--db", "room.db"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as room:
    try:
        port = re.search(r":(\d+)", room.stdout.readline())[1]
        for path in ("", "healthz", "static/js/main.js", "words/ru", "words/en/classic"):
            with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}") as page:
                print(page.status, f"/{path}", len(page.read()), "bytes")
    finally:
        room.terminate()
