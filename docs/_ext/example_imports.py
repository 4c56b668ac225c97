"""Gives each example in the reference the imports that it needs, so that a copy of it runs."""

import ast
import doctest

from docutils import nodes

import yukonrules
from yukonrules import bots, solver


def missing_imports(example):
    tree = ast.parse("".join(part.source for part in doctest.DocTestParser().get_examples(example)))
    used, bound = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name)
    for module in yukonrules, bots, solver:
        if names := sorted((used - bound).intersection(module.__all__)):
            yield f">>> from {module.__name__} import {', '.join(names)}\n"


def add_imports(app, doctree):
    if app.env.docname.startswith("reference/"):
        for block in doctree.findall(nodes.doctest_block):
            block.rawsource = "".join(missing_imports(block.astext())) + block.astext()
            block[:] = [nodes.Text(block.rawsource)]


def setup(app):
    app.connect("doctree-read", add_imports, priority=100)
    return {"parallel_read_safe": True}
