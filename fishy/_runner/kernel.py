"""Having Linux enforce a confinement, so that no code can get past it. Neither way needs root.

Landlock (Linux 5.13) limits the files, and seccomp the system calls. Each holds for the thread that
asks, and for any that it starts later. A kernel that lacks one just refuses the request.
"""

import ctypes
import os
import platform
import struct
import sys
from contextlib import suppress
from errno import EPERM
from pathlib import Path

from fishy._runner.reach import Reach

# From <linux/landlock.h>. Each version of Landlock knows of more rights to files.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}
_EXECUTE, _WRITE, _READ, _LIST, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_MAKE_DEVICES = 1 << 6 | 1 << 11
_OWN_SIGNALS_AND_SOCKETS = 3  # from version 6
_SHARED_LIBRARIES = ["/usr/lib", "/usr/lib64", "/usr/local/lib", "/lib", "/lib64", "/nix/store"]
_SHARED_LIBRARIES += ["/etc/ld.so.cache", "/etc/localtime", f"{sys.base_prefix}/lib"]

# For each kind of processor: its number, and those of socket, execve, execveat and io_uring_setup.
_REFUSED_CALLS = {
    "x86_64": (0xC000003E, (41, 59, 322, 425)),
    "aarch64": (0xC00000B7, (198, 221, 281, 425)),
}
_NO_NEW_PRIVILEGES, _SET_SECCOMP, _FILTER = 38, 22, 2
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | EPERM
_OTHER_INTERFACE = 0x40000000  # x32, in which the same calls have other numbers


def enforce(reach: Reach) -> None:
    """Keep this thread within a reach, off the network, and from running any other program."""
    _call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    if (version := landlock_version()) > 0:
        _limit_files(reach, version)
    if platform.machine() in _REFUSED_CALLS and sys.maxsize > 2**32:
        _limit_calls(*_REFUSED_CALLS[platform.machine()])


def landlock_version() -> int:
    """Return the kernel's version of Landlock, or a negative number if it has none."""
    return _call("syscall", _CREATE_RULESET, 0, 0, 1)


def _limit_files(reach: Reach, version: int) -> None:
    every = (1 << _RIGHTS_BY_VERSION.get(version, 16)) - 1
    limits = struct.pack("=3Q", every, 0, _OWN_SIGNALS_AND_SOCKETS * (version >= 6))
    rules = _call("syscall", _CREATE_RULESET, limits, len(limits), 0)
    for paths, rights in (
        (reach.writable, every & ~(_EXECUTE | _MAKE_DEVICES)),
        ((*reach.readable, *reach.withheld, *_SHARED_LIBRARIES), _READ | _LIST),
        (reach.listable, _LIST),
    ):
        for path in paths:
            with suppress(OSError):
                fitting = rights if Path(path).is_dir() else rights & (_READ | _WRITE | _TRUNCATE)
                handle = os.open(path, os.O_PATH)
                _call("syscall", _ADD_RULE, rules, 1, struct.pack("=Qi", fitting, handle), 0)
                os.close(handle)
    _call("syscall", _RESTRICT_SELF, rules, 0)
    os.close(rules)


def _limit_calls(processor: int, refused: tuple[int, ...]) -> None:
    refuse = (_RETURN, 0, 0, _REFUSE)
    steps = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, processor), refuse]
    steps += [(_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, _OTHER_INTERFACE), refuse]
    steps += [step for number in refused for step in ((_IF_EQUAL, 0, 1, number), refuse)]
    steps += [(_RETURN, 0, 0, _ALLOW)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    _call("prctl", _SET_SECCOMP, _FILTER, struct.pack("HP", len(steps), ctypes.addressof(code)))


def _call(function: str, *arguments: int | bytes) -> int:
    given = (ctypes.c_long(one) if isinstance(one, int) else one for one in arguments)
    return int(getattr(ctypes.CDLL(None), function)(*given))
