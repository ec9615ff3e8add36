"""A static server on loopback, with the site under a subpath, and habits that a test gives it."""

import mimetypes
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import formatdate
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUBPATH = "/family/games"


@dataclass
class Reply:
    path: str
    """Within the site, or from the root with its slash if it is outside."""
    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    breaks: str = ""
    """Half way, it is "dropped" or has "stalled"."""

    def become(self, body, kind="text/html"):
        self.status, self.body, self.headers["Content-Type"] = 200, body, kind


class StaticHost:
    def __init__(self, folder, subpath=SUBPATH, address="127.0.0.1"):
        self.folder, self.subpath, self.asked = folder, subpath, []
        self.reachable = True
        self.habit = lambda reply: None
        """It may change each reply."""
        self.beside = {}
        """The files of other sites on the origin, by their paths from its root."""
        self.moving = threading.Event()
        """A stalled reply ends when this is set."""
        self._server = ThreadingHTTPServer((address, 0), partial(_Handler, self))
        self._server.socket.listen(64)
        self.port = self._server.server_port
        self.root = f"http://{address}:{self.port}"
        self.origin = self.root + subpath
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def reply(self, address):
        path = address.partition("?")[0]
        path += "index.html" * path.endswith("/")
        reply = Reply(path.removeprefix(f"{self.subpath}/"), b"No such file", 404)
        file, kind = self.folder / reply.path, mimetypes.guess_type(path)[0] or "text/plain"
        if path in self.beside:
            reply.become(self.beside[path], kind)
            return reply
        if not reply.path.startswith("/") and file.is_file():
            reply.become(file.read_bytes(), kind)
            reply.headers["Last-Modified"] = formatdate(file.stat().st_mtime, usegmt=True)
        self.habit(reply)
        return reply

    def stop(self):
        self.moving.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def do_GET(self):
        if not self.host.reachable:
            return
        self.host.asked.append(self.path)
        reply = self.host.reply(self.path)
        self.send_response(reply.status)
        for name, value in (reply.headers | {"Content-Length": len(reply.body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body[: len(reply.body) // 2] if reply.breaks else reply.body)
        if reply.breaks == "stalled":
            self.host.moving.wait(300)

    def handle(self):
        with suppress(ConnectionError):  # the page was closed
            super().handle()

    def log_message(self, *args):
        pass
