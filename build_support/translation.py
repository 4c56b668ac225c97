"""Prepares the kernels for Cython: a copy of each, and a ``.pxd`` file with its C types.

A kernel is plain typed Python, so its annotations are the only declarations that there are.
docs/architecture.rst lists what a kernel must keep to.
"""

import ast
import contextlib
import re
from pathlib import Path

from inference import Scope, annotated
from rewriting import Rewriter, parsed

NATIVE = "yukonrules._engine.native"
_C_NUMBERS = {"int": "longlong", "bool": "bint", "float": "double"}
_BUILTINS = ("bytes", "bytearray", "list", "tuple", "set", "dict", "str")
_HEADER = f"cimport cython\nfrom libc.string cimport memset\nfrom {NATIVE} cimport *\n"


class Program:
    """All the kernels, by module name, and what they define."""

    def __init__(self, sources):
        self.trees = {name: ast.parse(path.read_text("utf-8")) for name, path in sources.items()}
        self.fields, self.returns, self.homes = {}, {}, {}
        for module, tree in self.trees.items():
            for node in tree.body:
                if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name[0] != "_":
                    assert node.name not in self.homes, f"two kernels define {node.name}"
                    self.homes[node.name] = module
                if isinstance(node, ast.ClassDef):
                    declared = [each for each in node.body if isinstance(each, ast.AnnAssign)]
                    self.fields[node.name] = {
                        d.target.id: annotated(d.annotation) for d in declared
                    }
        for _ in range(3):  # A field's type may follow from that of a later class's field.
            for module in self.trees:
                self.scopes(module)

    def constants(self, module):
        """Return the integers that a module defines or imports."""
        values = {}
        for node in self.trees[module].body:
            if isinstance(node, ast.ImportFrom) and node.module in self.trees:
                theirs = self.constants(node.module)
                values |= {a.name: theirs[a.name] for a in node.names if a.name in theirs}
            elif isinstance(node, ast.Assign):
                with contextlib.suppress(NameError):
                    exec(ast.unparse(node), values)
        return {name: value for name, value in values.items() if type(value) is int}

    def scopes(self, module):
        functions = {}
        for node in self.trees[module].body:
            owner = node.name if isinstance(node, ast.ClassDef) else None
            for function in node.body if owner else [node]:
                if isinstance(function, ast.FunctionDef):
                    functions[function] = owner
                    name = f"{owner}.{function.name}" if owner else function.name
                    self.returns[name] = annotated(function.returns)
        constants = self.constants(module)
        return {f: Scope(self, constants, f, owner) for f, owner in functions.items()}

    def cython_type(self, kind):
        """Name a type as ``cython.locals`` and ``cython.cast`` want it."""
        base, bracket, size = (kind or "").partition("[")
        if base == "Ints":
            return f"cython.longlong[{size}" if bracket else "cython.p_longlong"
        if base in _C_NUMBERS:
            return f"cython.{_C_NUMBERS[base]}"
        return base if base in _BUILTINS or base in self.fields else "object"

    def c_type(self, kind):
        name = self.cython_type(kind).removeprefix("cython.")
        return name.replace("p_longlong", "longlong*").replace("longlong", "long long")

    def write(self, module, folder):
        """Write a kernel's two files, and return the path of the one to compile."""
        scopes = self.scopes(module)
        body = "\n".join(self._declarations(module, scopes))
        used = set(re.findall(r"\w+", body))
        tree = self.trees[module]
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                used |= {alias.name for alias in node.names}
                node.names = [alias for alias in node.names if alias.name not in self.homes]
        for function, scope in scopes.items():
            rewriter = Rewriter(scope)
            function.body = [rewriter.visit(statement) for statement in function.body]
            used |= rewriter.types | set(scope.variables.values())
            # A constructor cannot be declared in a .pxd file.
            if function.name == "__init__" and (variables := self._locals(scope, but=["self"])):
                function.decorator_list = [parsed(f"cython.locals({variables})")]
        tree.body = [n for n in tree.body if not isinstance(n, ast.ImportFrom) or n.names]
        imports = [
            f"from {self.homes[name]} cimport {name}\n"
            for name in sorted(used & self.homes.keys())
            if self.homes[name] not in (module, NATIVE)
        ]
        path = Path(folder, *module.split("."))
        write_if_changed(path.with_suffix(".pxd"), _HEADER + "".join(imports) + body + "\n")
        write_if_changed(path.with_suffix(".py"), "import cython\n" + ast.unparse(tree) + "\n")
        return path.with_suffix(".py")

    def _declarations(self, module, scopes):
        for node in self.trees[module].body:
            if isinstance(node, ast.FunctionDef):
                yield from self._signature(node, scopes[node])
            elif isinstance(node, ast.ClassDef):
                yield f"@cython.final\ncdef class {node.name}:"
                for name, kind in self.fields[node.name].items():
                    assert kind, f"{node.name}.{name} needs an annotation"
                    access = "" if kind.startswith("Ints") else "public "
                    yield f"    cdef {access}{self.c_type(kind)} {name}"
                for method in node.body:
                    if method in scopes and not method.name.startswith("__"):
                        yield from (
                            "    " + line for line in self._signature(method, scopes[method])
                        )
                node.body = [each for each in node.body if not isinstance(each, ast.AnnAssign)]

    def _locals(self, scope, but):
        typed = [(name, kind) for name, kind in scope.variables.items() if kind and name not in but]
        return ", ".join(f"{name}={self.cython_type(kind)}" for name, kind in typed)

    def _signature(self, function, scope):
        if variables := self._locals(scope, but=scope.parameters):
            yield f"@cython.locals({variables})"
        is_private = function.name[0] == "_" or "Ints" in scope.parameters.values()
        # None is returned as an object: after a void function Cython has to ask about errors.
        result = self.c_type(annotated(function.returns))
        # Any unlikely result can stand for an error. Cython 3.3 misspells a negative one.
        check = " except? 2147483647" * (annotated(function.returns) in _C_NUMBERS)
        parameters = ", ".join(f"{self.c_type(k)} {name}" for name, k in scope.parameters.items())
        yield f"{'cdef' if is_private else 'cpdef'} {result} {function.name}({parameters}){check}"


def write_if_changed(path, text):
    """Leave an unchanged file alone, so that it is not compiled again."""
    if not path.exists() or path.read_text("utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
