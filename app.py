"""Open Shelftalk in a browser tab: `uv run app.py`. It takes the flags of `shelftalk serve`."""

import sys

from ui.cli import main

if __name__ == "__main__":
    sys.exit(main(["serve", *sys.argv[1:]]))
