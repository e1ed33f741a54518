"""Write the demo shop's files: `python -m data FOLDER`."""

from argparse import ArgumentParser
from pathlib import Path

from data.export import SEED, write_brickmart


def main() -> None:
    parser = ArgumentParser(prog="python -m data", description="Write the BrickMart demo shop's files.")
    parser.add_argument("folder", type=Path, help="where to write them; files of the same name are replaced")
    parser.add_argument("--seed", type=int, default=SEED, help="another seed gives another trading history")
    arguments = parser.parse_args()
    try:
        write_brickmart(arguments.folder, arguments.seed)
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
