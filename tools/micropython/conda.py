"""Installs a program from conda-forge.

python -m picobento.tools.micropython.conda micropython|nodejs DIR
"""

import asyncio
import os
import sys

import rattler

PACKAGES = {"micropython": "micropython 1.29.*", "nodejs": "nodejs >=20"}


async def install(package: str, folder: str) -> None:
    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [package], virtual_packages=machine)
    await rattler.install(records, os.path.abspath(folder), show_progress=False)


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in PACKAGES:
        sys.exit(__doc__)
    asyncio.run(install(PACKAGES[sys.argv[1]], sys.argv[2]))
    os._exit(0)  # py-rattler 0.28 can crash while the interpreter shuts down
