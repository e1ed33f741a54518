"""The page and the command line."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

# Gradio reports home unless told otherwise before it is imported.
os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")

DEFAULT_PORT = 7860


@contextmanager
def importing() -> Iterator[None]:
    """What libraries make as they load lives for ever, and sweeping it is a fifth of the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
