"""When the room looks for garbage."""

import gc
import sys

MOST_TICKS = 10 * 60 * 15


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
