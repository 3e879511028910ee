"""Starting Python with Fishy and pyglet loaded already, which is most of what a window costs."""

import multiprocessing
import os
import runpy
import sys


class Forked:
    """`python -m MODULE ...` or `python -c CODE`, with as much of `Popen` as the tests need."""

    def __init__(self, arguments, folder, environment, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.window.preloaded"])
        self._process = context.Process(target=_run, args=(arguments, folder, environment, log))
        self._process.start()
        self.kill, self.communicate = self._process.kill, self._process.join

    def poll(self):
        return self._process.exitcode

    def wait(self, seconds):
        self._process.join(seconds)
        return self.poll()


def _run(arguments, folder, environment, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream.fileno())
        stream.reconfigure(write_through=True)
    sys.path.insert(0, str(folder))
    how, *sys.argv = arguments
    if how == "-m":
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        main = sys.modules["__main__"] = type(sys)("__main__")
        exec(sys.argv[0], vars(main))
