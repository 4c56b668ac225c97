"""Give the README and the metadata their addresses, in place, before a release is built.

PyPI cannot follow a relative link, and only the release workflow knows the repository's address.
The README also gets the commands that install from PyPI, which are true only of a release.
"""

import argparse
import json
import re
from pathlib import Path

# Code comes first, so that nothing in it is taken for a link.
LINKS = re.compile(
    r"""(?P<code>(?s:```.*?```)|`[^`\n]*`)
    | (?P<before>\]\(|\b(?:href|src)="|^\[[^]]+\]:\ +)(?P<target>[^\s)"]+)""",
    re.MULTILINE | re.VERBOSE,
)
PICTURES = {".gif", ".jpg", ".png", ".svg"}
# Words of the README, and what takes their place.
ON_PYPI = {
    "It needs Python 3.11 or later. In a clone": (
        "It needs Python 3.11 or later.\n\n```sh\npip install yukonrules\n```\n\nIn a clone"
    ),
    "- Installing from a clone compiles": (
        "- There are compiled wheels for Linux, macOS and Windows. Elsewhere, pip installs an\n"
        "  interpreted build, unless you run `pip install --no-binary yukonrules yukonrules`.\n"
        "- Installing from a clone compiles"
    ),
    'pip install ".[gym]"': 'pip install "yukonrules[gym]"',
}


def address_of(target, repository, tag, manual):
    if re.match(r"#|\w+:", target):
        return target
    name, mark, fragment = target.partition("#")
    path = Path(name)
    if not path.exists():
        raise SystemExit(f"README.md links to {name}, which does not exist")
    if manual and path.parts[0] == "docs" and path.suffix in (".md", ".rst"):
        page = path.relative_to("docs").with_suffix(".html").as_posix()
        return f"{manual}/{page}{mark}{fragment}"
    view = "raw" if path.suffix in PICTURES else "tree" if path.is_dir() else "blob"
    return f"{repository}/{view}/{tag}/{target}"


def fill_in_readme(text, repository, tag, manual):
    def absolute(link):
        return link["code"] or link["before"] + address_of(link["target"], repository, tag, manual)

    for words, on_pypi in ON_PYPI.items():
        if text.count(words) != 1:
            raise SystemExit(f"README.md must have these words exactly once: {words}")
        text = text.replace(words, on_pypi)
    return LINKS.sub(absolute, text)


def project_links(repository, tag, manual):
    links = {
        "Documentation": f"{manual}/" if manual else f"{repository}/tree/{tag}/docs",
        "Changelog": f"{repository}/blob/{tag}/CHANGELOG.md",
        "Source": repository,
        "Issues": f"{repository}/issues",
    }
    return "\n[project.urls]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in links.items())


def address(text):
    if text and not re.fullmatch(r"https://\S+", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an https address")
    return text.rstrip("/")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=address, help="its address on GitHub")
    parser.add_argument("tag", help="the tag that is being released")
    parser.add_argument("--manual", type=address, help="the address of the built manual, if any")
    addresses = vars(parser.parse_args())

    readme, project = Path("README.md"), Path("pyproject.toml")
    settings = project.read_text("utf-8")
    if "[project.urls]" in settings:
        raise SystemExit("pyproject.toml has its addresses already")
    readme.write_text(fill_in_readme(readme.read_text("utf-8"), **addresses), "utf-8", newline="\n")
    project.write_text(settings + project_links(**addresses), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
