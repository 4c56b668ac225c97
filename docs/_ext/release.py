"""What the build knows of the release: its version and the address of its repository."""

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


class Repository(SphinxDirective):
    """``.. repository::``: its content, with the address for ``ADDRESS``, if that is known."""

    has_content = True

    def run(self):
        address = self.config.repository
        text = "\n".join(self.content).replace("ADDRESS", address) if address else ""
        return self.parse_text_to_nodes(text)


def fill_in_version(app, name, source):
    """Sphinx's own substitution does not reach into code blocks."""
    source[0] = source[0].replace("|release|", app.config.release)


def setup(app):
    app.add_config_value("repository", repository_address(os.environ) or "", "env")
    app.add_directive("repository", Repository)
    app.connect("source-read", fill_in_version)
    return {"parallel_read_safe": True}
