"""Sphinx configuration."""

import os
import sys
from pathlib import Path

import yukonrules

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "yukonrules"
copyright = "2026 The yukonrules contributors"
release = version = yukonrules.__version__

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.doctest",
    "sphinx.ext.ifconfig",
    "sphinx.ext.intersphinx",
    "sphinx.ext.napoleon",
    "sphinx_copybutton",
    "game_pages",
    "pictures",
    "playable",
    "reference",
    "release",
]
exclude_patterns = ["_build"]
nitpicky = True

html_theme = "furo"
html_title = f"yukonrules {release}"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_js_files = ["manual.js"]
html_theme_options = {
    "light_css_variables": {"color-brand-primary": "#1f6b45", "color-brand-content": "#1f6b45"},
    "dark_css_variables": {"color-brand-primary": "#6fcf9b", "color-brand-content": "#6fcf9b"},
}

# Where a block has prompts, the button copies only what follows them.
copybutton_prompt_text = r">>> |\.\.\.(?: |$)|\$ "
copybutton_prompt_is_regexp = True

autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"

# Other projects' indexes need the network, so they are fetched only on request.
if os.environ.get("READTHEDOCS") or os.environ.get("YUKONRULES_DOCS_ONLINE"):
    intersphinx_mapping = {
        "python": ("https://docs.python.org/3", None),
        "numpy": ("https://numpy.org/doc/stable", None),
    }

# Names from elsewhere may stay unlinked. Our own must all resolve.
nitpick_ignore_regex = [
    ("py:.*", r"(collections|concurrent|datetime|enum|gymnasium|numpy|os|random|typing)\..*"),
    ("py:.*", r"Callable|Executor|Iterable|Mapping|NDArray|SupportsIndex"),
    ("py:exc", r"OSError|TypeError|ValueError"),
]

# Some examples write files.
doctest_global_setup = """
import os, shutil, tempfile
_home, _folder = os.getcwd(), tempfile.mkdtemp()
os.chdir(_folder)
"""
doctest_global_cleanup = """
os.chdir(_home)
shutil.rmtree(_folder)
"""
