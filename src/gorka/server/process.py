"""Fitting the process itself to serve thousands of sockets."""

import gc
import signal
import sys
from contextlib import suppress

MOST_FILES = 65536
MOST_TICKS = 10 * 60 * 15


def prepare_process() -> None:
    # uvicorn closes on this signal and then raises it again, to be met as Ctrl-C is.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        import resource

        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # its window has been closed
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)  # often only 256 or 1,024
        most = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
        for wanted in (min(most, 10240), most):  # macOS may refuse more than the first
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Collector:
    """Looks for cycles of garbage only when memory has grown by half, or a long time has passed.

    A table's states make no cycles, but Python's own schedule would walk through them all the
    same: that takes a tenth of a busy room's time, or else stops it for a quarter of a second.
    """

    def __init__(self) -> None:
        gc.freeze()
        gc.disable()
        self._blocks, self._ticks = sys.getallocatedblocks(), 0

    def tick(self) -> None:
        """Ten times a second."""
        self._ticks += 1
        grown = self._ticks % 20 == 0 and sys.getallocatedblocks() > 1.5 * self._blocks
        if grown or self._ticks >= MOST_TICKS:
            gc.collect()
            self._blocks, self._ticks = sys.getallocatedblocks(), 0
