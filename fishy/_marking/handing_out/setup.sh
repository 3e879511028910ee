#!/usr/bin/env bash
# Gradescope runs this once, as it builds its image. That image's Python is too old for Fishy, so
# this puts the teacher's version, from conda-forge, in /autograder/python. It changes nothing else.
set -euo pipefail
cd "$(dirname "$0")"
python=$(dirname "$PWD")/python
spare=$(mktemp -d "$PWD/spare.XXXXXX")
trap 'rm -rf "$spare"' EXIT
export TMPDIR=$spare XDG_CACHE_HOME=$spare RATTLER_CACHE_DIR=$spare PIP_NO_CACHE_DIR=1

python3 -m pip install -q --only-binary=:all: --target "$spare/installer" "py-rattler==0.28.*"
PYTHONPATH=$spare/installer python3 -B - "$(cat python-version)" "$python" <<'END'
import asyncio, os, sys, rattler

async def install(version, folder):
    system = rattler.VirtualPackage.detect()
    wanted = await rattler.solve(["conda-forge"], [f"python={version}", "pip"], virtual_packages=system)
    await rattler.install(wanted, folder, show_progress=False)

asyncio.run(install(*sys.argv[1:]))
os._exit(0)  # rattler's threads can abort a Python that is shutting down
END

"$python/bin/python" -I -m pip install -q --root-user-action=ignore -r requirements.txt
packages=$("$python/bin/python" -I -c 'import site; print(site.getsitepackages()[0])')
cp -r library/. "$packages"
"$python/bin/python" -I -m compileall -q "$packages/fishy"
