"""Rebuilds the bundled World map."""

import sys

from cartography.command import main
from world import WORLD

if __name__ == "__main__":
    sys.exit(main(WORLD))
