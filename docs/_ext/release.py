"""What the build knows of the release: its version, its repository, and whether PyPI has it."""

import os
import re

from sphinx.util.docutils import SphinxDirective


def repository_address(settings):
    """Return the address that Read the Docs or GitHub Actions gives, without a login, or None."""
    address = settings.get("READTHEDOCS_GIT_CLONE_URL", "")
    if not address and (name := settings.get("GITHUB_REPOSITORY")):
        address = f"{settings.get('GITHUB_SERVER_URL', 'https://github.com')}/{name}"
    parts = re.fullmatch(r"(?:\w+://)?(?:[^/]*@)?([^/:]+)[:/](.+?)(?:\.git)?/?", address)
    return parts and f"https://{parts[1]}/{parts[2]}"


def is_on_pypi(settings):
    """A tag is what publishes a release, so the manual of a tag may send its readers to PyPI."""
    return "tag" in (settings.get("READTHEDOCS_VERSION_TYPE"), settings.get("GITHUB_REF_TYPE"))


def package(config):
    return "yukonrules" if config.is_on_pypi else "."


class Installation(SphinxDirective):
    """``.. installation::``: the command that installs this version, and where to run it."""

    def run(self):
        lead = "To install the library, run this"
        lead += "" if self.config.is_on_pypi else " in a clone of its repository"
        command = f"$ pip install {package(self.config)}"
        return self.parse_text_to_nodes(f"{lead}:\n\n.. code-block:: console\n\n   {command}")


class Repository(SphinxDirective):
    """``.. repository::``: its content, with the address for ``ADDRESS``, if that is known."""

    has_content = True

    def run(self):
        address = self.config.repository
        text = "\n".join(self.content).replace("ADDRESS", address) if address else ""
        return self.parse_text_to_nodes(text)


def substitute(app, name, source):
    """Sphinx's own substitution does not reach into code."""
    source[0] = source[0].replace("|release|", app.config.release)
    source[0] = source[0].replace("|package|", package(app.config))


def setup(app):
    app.add_config_value("repository", repository_address(os.environ) or "", "env")
    app.add_config_value("is_on_pypi", is_on_pypi(os.environ), "env")
    app.add_directive("installation", Installation)
    app.add_directive("repository", Repository)
    app.connect("source-read", substitute)
    return {"parallel_read_safe": True}
