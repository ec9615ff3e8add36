"""Training the strategy. Run it as `python -m scripts.train`."""

import os

# The networks are too small to gain from threads, and the sums come out the same without them.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
