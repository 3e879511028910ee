"""`python -m fishy`."""

import sys

from fishy.cli import main

if __name__ == "__main__":
    sys.exit(main())
