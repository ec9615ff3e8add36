"""Processes to think in."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor


class WorkerPool(ProcessPoolExecutor):
    def stop(self) -> None:
        """At once: a worker may be deep in thought, or in a bot's endless loop."""
        workers = list((self._processes or {}).values())
        for worker in workers:
            worker.terminate()
        self.shutdown(cancel_futures=True)


def worker_pool(workers: int, humble: bool = False) -> WorkerPool:
    """`humble` workers give way to everything else that wants a core."""
    # Spawned, as on every system, and never forked from a process that has threads.
    return WorkerPool(workers, multiprocessing.get_context("spawn"), _settle_in, (humble,))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _settle_in(humble: bool) -> None:
    if humble and hasattr(os, "nice"):
        os.nice(5)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.stdout = sys.stderr  # a bot's prints must not get into a report
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
