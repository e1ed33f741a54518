"""The page and the command line."""

import os

# Gradio reports home unless told otherwise before it is imported.
os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")

DEFAULT_PORT = 7860
