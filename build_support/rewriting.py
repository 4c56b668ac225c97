"""Rewrites a kernel's functions so that Cython makes plain C of them.

Constants are put in, and work on lists and bytes is given to the helpers in ``native.pxd``, which
check no index and count no reference.
"""

import ast

from inference import item_of

_CONTAINERS = ("bytes", "bytearray", "list", "tuple")


class Rewriter(ast.NodeTransformer):
    def __init__(self, scope):
        self.scope = scope
        self.types = set()  # Those that the rewritten code names.

    def _container(self, node):
        """Name the container that an expression merely refers to, if it is one."""
        kind = (self.scope.type_of(node) or "").partition("[")[0]
        while isinstance(node, ast.Attribute | ast.Subscript):
            if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
                return None
            node = node.value
        return kind if kind in _CONTAINERS and isinstance(node, ast.Name) else None

    def _borrowed(self, node):
        """Return a pointer to the object that an expression refers to."""
        if isinstance(node, ast.Subscript) and (kind := self._container(node.value)):
            return _call(f"{kind}_item", self._borrowed(node.value), self.visit(node.slice))
        return _call("cython.cast", parsed("cython.p_void"), self.visit(node))

    def _cast(self, kind, node):
        name = self.scope.program.cython_type(kind)
        self.types.add(name)
        return _call("cython.cast", parsed(name), node)

    def visit_Name(self, node):
        value = self.scope.constants.get(node.id)
        if value is None:
            return node
        return parsed(f"({value})") if abs(value) < 2**31 else self._cast("int", parsed(value))

    def visit_BinOp(self, node):
        is_shift = isinstance(node.op, ast.LShift)
        is_sum = isinstance(node.op, ast.Add) and self.scope.type_of(node) == "bytes"
        self.generic_visit(node)
        if is_shift:  # In C, 1 << 40 would overflow.
            node.left = self._cast("int", node.left)
        return _call("bytes_sum", node.left, node.right) if is_sum else node

    def visit_Subscript(self, node):
        kind, container = self.scope.type_of(node.value), self._container(node.value)
        if isinstance(node.slice, ast.Slice):
            self.generic_visit(node)
            if kind != "bytes" or node.slice.step:
                return node
            start, stop = node.slice.lower or parsed(0), node.slice.upper or parsed(2**31 - 1)
            return _call("bytes_slice", node.value, start, stop)
        if container in ("bytes", "bytearray"):
            address = _call(f"{container}_at", self._borrowed(node.value), self.visit(node.slice))
            place = ast.Subscript(address, parsed(0), node.ctx)
            return self._cast("int", place) if isinstance(node.ctx, ast.Load) else place
        if not container or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        item = self._borrowed(node)
        is_number = item_of(kind) in ("int", "bool", "float")
        return self._cast(item_of(kind), self._cast(None, item) if is_number else item)

    def visit_Compare(self, node):
        match node:
            case ast.Compare(left=code, ops=[ast.In()], comparators=[codes]) if (
                self.scope.type_of(code) == "int" and self._container(codes) == "bytes"
            ):
                return _call("bytes_has", self._borrowed(codes), self.visit(code))
        return self.generic_visit(node)

    def visit_Assign(self, node):
        is_array = (self.scope.type_of(node.value) or "").startswith("Ints[")
        if is_array and isinstance(node.value, ast.Call):
            array = ast.unparse(node.targets[0])
            return ast.Expr(parsed(f"memset({array}, 0, cython.sizeof({array}))"))
        return self.generic_visit(node)

    def visit_Call(self, node):
        match node.func, node.args:
            case ast.Name(id="len"), [values] if self._container(values):
                return _call("size_of", self._borrowed(values))
            case ast.Attribute(value=value, attr="bit_length" | "bit_count" as name), []:
                return _call(name, self.visit(value))
            case ast.Name(id="bytes"), [ast.List(elts=[code])]:
                return _call("bytes_of", self.visit(code))
        return self.generic_visit(node)


def _call(name, *arguments):
    return ast.Call(parsed(name), list(arguments), [])


def parsed(text):
    return ast.parse(str(text), mode="eval").body
