"""Fitting the process itself to serve thousands of sockets."""

import gc
import signal
import sys
from contextlib import suppress

MOST_FILES = 65536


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

    gc.freeze()  # the modules, which last as long as the process does
    # Young objects then die before they are looked at, so few reach the slow, full collection.
    gc.set_threshold(50_000)
    # The loop gives up the interpreter at each read and write. While the trained strategy thinks
    # in its thread, the loop would wait the usual 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)
