"""Compiles the kernels. Without a C compiler the same source runs as it is.

Set YUKONRULES_PURE=1 to build a pure py3-none-any wheel.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE, TRANSLATED = Path("src"), Path("build/kernels")
KERNELS = ["_engine/*.py", "_search/*.py", "*/_kernel/*.py"]
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The translation has made C types of the annotations.
    "boundscheck": False,
    "auto_pickle": False,
    "binding": False,
    "freethreading_compatible": True,
}


def translated_kernels():
    """Return the file to compile for each module."""
    sys.path.insert(0, "build_support")
    from translation import NATIVE, Program, write_if_changed

    paths = [path for pattern in KERNELS for path in sorted(SOURCE.glob(f"yukonrules/{pattern}"))]
    sources = {".".join(path.relative_to(SOURCE).with_suffix("").parts): path for path in paths}
    program = Program(sources)
    files = {
        module: program.write(module, TRANSLATED)
        for module, path in sources.items()
        if module != NATIVE and "def " in path.read_text("utf-8")
    }
    for path in sources[NATIVE].with_suffix(".pxd"), sources[NATIVE].with_suffix(".pyx"):
        files[NATIVE] = TRANSLATED / path.relative_to(SOURCE)
        write_if_changed(files[NATIVE], path.read_text("utf-8"))
    for path in SOURCE.rglob("__init__.py"):
        write_if_changed(TRANSLATED / path.relative_to(SOURCE), "")
    return files


def extensions():
    if os.environ.get("YUKONRULES_PURE") == "1":
        return []
    from Cython.Build import cythonize

    modules = cythonize(
        [Extension(name, [path.as_posix()]) for name, path in translated_kernels().items()],
        quiet=True,
        include_path=[str(TRANSLATED)],
        compiler_directives=DIRECTIVES,
    )
    for module in modules:
        module.optional = True  # Set here because cythonize() does not carry it over.
        if os.name != "nt" and "-O" not in os.environ.get("CFLAGS", ""):
            module.extra_compile_args = ["-O2", "-g0"]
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
