"""`python -m fishy`."""

import os
import sys

from fishy._usercode.hiding import hidden_module

if __name__ == "__main__":
    if sys.argv[1:2] == ["check"] and sys.path[0] == os.getcwd():  # noqa: PTH109
        del sys.path[0]  # or we might import a student's file
    try:
        from fishy.cli import main

        sys.exit(main())  # which imports more, for the command that it is given
    except Exception as error:
        if advice := hidden_module(error):
            sys.exit(advice)
        if isinstance(error, ModuleNotFoundError):
            sys.exit(f"Run `python -m pip install .` in Fishy's folder. Fishy needs {error.name}.")
        raise
