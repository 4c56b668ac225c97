"""Compiles the core with Cython. Without a C compiler the same source runs as it is.

Set YUKONRULES_PURE=1 to build a pure py3-none-any wheel.
"""

import importlib
import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
GENERATED = Path("build/cython")
SHARED = "yukonrules._core._cython"  # Cython's own support code, which all modules share.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy. The C types are in the .pxd files.
    "infer_types": True,  # A local variable gets the C type of what is assigned to it.
    "auto_pickle": False,
    "initializedcheck": False,  # An array that was never set has no items, so any index is caught.
    "show_performance_hints": False,
    "freethreading_compatible": True,
}


def write_constants():
    """Write the integers of these modules as C enums, which their .pxd files include."""
    sys.path.append(str(SOURCE / "yukonrules" / "_core"))  # The whole package would need attrs.
    GENERATED.mkdir(parents=True, exist_ok=True)
    for name in "codes", "packed", "relaxed":
        values = vars(importlib.import_module(f"inline.{name}")).items()
        members = [f"    {key} = {value}\n" for key, value in values if type(value) is int]
        path, text = GENERATED / f"{name}.pxi", "".join(["cdef enum:\n", *members])
        if not path.exists() or path.read_text() != text:  # Or everything is compiled again.
            path.write_text(text)


def extensions():
    """Each module with a .pxd file beside it is compiled, except for those that are inlined."""
    if os.environ.get("YUKONRULES_PURE") == "1":
        return []
    from Cython.Build import cythonize

    write_constants()
    paths = [path for path in sorted(SOURCE.rglob("*.pxd")) if path.parent.name != "inline"]
    modules = [
        Extension(
            ".".join(path.relative_to(SOURCE).with_suffix("").parts),
            [path.with_suffix(".py").as_posix()],
        )
        for path in paths
    ]
    modules = cythonize(
        [*modules, Extension(SHARED, [f"src/{SHARED.replace('.', '/')}.c"])],
        build_dir=str(GENERATED),
        include_path=[str(SOURCE), str(GENERATED)],
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=SHARED,
        nthreads=os.cpu_count() if sys.platform == "linux" else 0,
        quiet=True,
    )
    for module in modules:
        module.optional = True  # Set here because cythonize() does not carry it over.
        if os.name != "nt" and "-O" not in os.environ.get("CFLAGS", ""):
            module.extra_compile_args = ["-O3", "-finline-limit=1000", "-g0"]
    return modules


class AllOrNothing(build_ext):
    """Compiled modules reach into each other's C structs, so they cannot mix with plain ones."""

    def build_extensions(self):
        self.parallel = os.name != "nt"  # Microsoft's compiler is not safe to set up in threads.
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(module.name)) for module in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
