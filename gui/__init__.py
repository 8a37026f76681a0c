"""The MelonLab application. docs/architecture.md describes its layers."""

import os

__version__ = "0.2.0"

# Before numpy loads. Its worker threads spin while they wait, and on a busy laptop that makes the
# small matrices here many times slower. One thread also rounds alike on any number of cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
