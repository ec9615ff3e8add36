"""As much of a Nostr relay as an introduction needs. It keeps all that it is sent."""

import json
import logging
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

_UNHEARD = logging.Logger("relay", logging.CRITICAL)  # phones are meant to vanish


class Relay:
    def __init__(self, address, port=7447):
        self.heard, self._wanted = [], {}
        self._server = serve(self._serve, address, port, close_timeout=0, logger=_UNHEARD)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def _serve(self, socket):
        own = self._wanted[socket] = {}
        with suppress(ConnectionClosed):
            for text in socket:
                self.heard.append(text)
                match json.loads(text):
                    case ["REQ", name, wanted]:
                        own[name] = wanted
                        socket.send(json.dumps(["EOSE", name]))
                    case ["CLOSE", name]:
                        own.pop(name, None)
                    case ["EVENT", event]:
                        socket.send(json.dumps(["OK", event["id"], True, ""]))
                        self._pass_on(event)
        del self._wanted[socket]

    def _pass_on(self, event):
        for socket, own in list(self._wanted.items()):
            for name, wanted in list(own.items()):
                is_new = event["created_at"] >= wanted["since"]
                if (
                    is_new
                    and event["kind"] in wanted["kinds"]
                    and event["tags"][0][1] in wanted["#x"]
                ):
                    with suppress(ConnectionClosed):
                        socket.send(json.dumps(["EVENT", name, event]))

    def stop(self):
        self._server.shutdown()
        for socket in list(self._wanted):
            socket.close()
