"""`python -m fishy`."""

import sys

from fishy._usercode.hiding import hidden_module

if __name__ == "__main__":
    try:
        from fishy.cli import main

        sys.exit(main())  # which imports more, for the command that it is given
    except Exception as error:
        if advice := hidden_module(error):
            sys.exit(advice)
        raise
