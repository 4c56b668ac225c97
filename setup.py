"""Compiles the search kernels. Without a C compiler the same source runs as it is.

Set YUKONRULES_PURE=1 to build a pure py3-none-any wheel.
"""

import os
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; the C types are in the .pxd files.
    "boundscheck": False,
    "wraparound": False,
    "auto_pickle": False,
}


def extensions():
    if os.environ.get("YUKONRULES_PURE") == "1":
        return []
    from Cython.Build import cythonize

    modules = cythonize(
        [
            Extension(
                ".".join(pxd.relative_to(SOURCE).with_suffix("").parts),
                [pxd.with_suffix(".py").as_posix()],
            )
            for pxd in sorted(SOURCE.rglob("*.pxd"))
        ],
        quiet=True,
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
    )
    for module in modules:
        module.optional = True  # Set here because cythonize() does not carry it over.
        module.extra_compile_args = [] if os.name == "nt" else ["-O2", "-g0"]
    return modules


class AllOrNothing(build_ext):
    """Compiled modules reach into each other's C structs, so they cannot mix with plain ones."""

    def build_extensions(self):
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(module.name)) for module in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
