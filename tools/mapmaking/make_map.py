"""Rebuilds one of the bundled maps."""

import sys

from cartography.command import main
from europe import EUROPE
from usa import USA
from world import WORLD

if __name__ == "__main__":
    sys.exit(main([WORLD, USA, EUROPE]))
