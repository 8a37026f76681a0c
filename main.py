"""Start MelonLab from a checkout: the same as the `melonlab` command."""

import sys

from gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
