"""`python -m fishy`."""

import sys

from fishy._hiding import hidden_module

if __name__ == "__main__":
    try:
        from fishy.cli import main
    except Exception as error:
        if advice := hidden_module(error):
            sys.exit(advice)
        raise
    sys.exit(main())
