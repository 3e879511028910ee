"""Printing a command that the user can paste into a terminal."""

import re
import shlex
import sys


def for_the_shell(*words: object) -> str:
    """Return the words as this system's terminal must be given them.

    >>> for_the_shell("run", "ball.py")
    'run ball.py'
    """
    quote = _for_command_prompt if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(word)) for word in words)


def _for_command_prompt(word: str) -> str:
    r"""Quote a word for Command Prompt and PowerShell. No path there holds a double quote.

    >>> print(_for_command_prompt(r"C:\games\a.py"), _for_command_prompt(r"C:\Tom&Jo\a.py"))
    C:\games\a.py "C:\Tom&Jo\a.py"
    """
    if re.fullmatch(r"[\w\\/:.-]+", word):
        return word
    return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", word) + '"'  # a last \ would hide the quote
