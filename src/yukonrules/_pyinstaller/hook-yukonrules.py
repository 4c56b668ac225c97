"""PyInstaller cannot see the files of weights, lazy imports, or the imports of compiled modules."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# These would bring in libraries that most apps do without. An app that imports one gets it anyway.
_OPTIONAL = "__main__", "_cli", "_pyinstaller", "data", "gym", "_render.pixel_picture"


def _is_always_needed(module: str) -> bool:
    return not module.removeprefix("yukonrules.").startswith(_OPTIONAL)


datas = collect_data_files("yukonrules", includes=["*/*.bin"])
hiddenimports = collect_submodules("yukonrules", _is_always_needed)
hiddenimports += collect_submodules("attr") + collect_submodules("attrs")  # They import lazily too.
