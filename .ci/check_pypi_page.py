"""Render each package's description as PyPI does, and check that nothing on the page is dead.

Run it in a checkout: python .ci/check_pypi_page.py PACKAGE...
"""

import email
import email.policy
import re
import sys
import tarfile
import zipfile
from pathlib import Path

from readme_renderer import markdown


def metadata_of(package):
    if package.suffix == ".whl":
        with zipfile.ZipFile(package) as wheel:
            data = wheel.read(next(n for n in wheel.namelist() if n.endswith("-info/METADATA")))
    else:
        with tarfile.open(package) as sdist:
            data = sdist.extractfile(f"{package.name.removesuffix('.tar.gz')}/PKG-INFO").read()
    return email.message_from_string(data.decode(), policy=email.policy.default)


def faults_of(metadata):
    links = dict(link.split(", ") for link in metadata.get_all("Project-URL", []))
    if "Source" not in links:
        yield "the metadata has no link to the source"
    page = markdown.render(metadata.get_payload()) or ""
    if "<img" not in page:
        yield "the page has no picture"
    if "pip install yukonrules" not in re.sub("<[^>]*>", "", page):
        yield "the page does not say how to install from PyPI"
    for target in [*re.findall(r'\b(?:href|src)="([^"]*)"', page), *links.values()]:
        file = re.match(
            rf"{re.escape(links.get('Source', ''))}/(?:blob|raw|tree)/[^/]+/([^#]*)", target
        )
        if target.startswith("#"):
            is_alive = f'id="{target[1:]}"' in page
        else:
            is_alive = Path(file[1]).exists() if file else target.startswith("https://")
        if not is_alive:
            yield f"the link to {target} would be dead"


if __name__ == "__main__":
    packages = [Path(name) for name in sys.argv[1:]] or sys.exit(__doc__)
    faults = [
        f"{each.name}: {fault}" for each in packages for fault in faults_of(metadata_of(each))
    ]
    sys.exit("\n".join(faults) or None)
