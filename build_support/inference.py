"""Works out the types in a kernel from its annotations, as far as compiling it needs.

A type is an annotation's text, such as ``int``, ``Board`` or ``list[bytes]``, or ``None`` where it
is not known. A variable has the type of its annotation, or else of the first value given to it.
"""

import ast
import re

NUMBERS = ("bool", "int", "float")
_RETURNS = {"len": "int", "int": "int", "bool": "bool", "bytes": "bytes", "bytearray": "bytearray"}
_METHOD_RETURNS = {"bit_length": "int", "bit_count": "int", "join": "bytes", "translate": "bytes"}


def annotated(annotation):
    text = annotation.value if isinstance(annotation, ast.Constant) else ast.unparse(annotation)
    return str(text).removesuffix(" | None")


def item_of(kind):
    if kind in ("bytes", "bytearray", "range") or (kind or "").startswith("Ints"):
        return "int"
    match = re.fullmatch(r"list\[(.+)\]|tuple\[(.+), \.\.\.\]", kind or "")
    return match and (match[1] or match[2]).removesuffix(" | None")


class Scope:
    """The variables of one function. ``program`` has what all kernels define."""

    def __init__(self, program, constants, function, owner):
        self.program, self.constants, self.owner = program, constants, owner
        self.parameters = {
            arg.arg: annotated(arg.annotation) if arg.annotation else owner
            for arg in function.args.args
        }
        self.variables = dict(self.parameters)
        self._visit(function)

    def _visit(self, node):
        match node:
            case ast.AnnAssign(target=target, annotation=annotation):
                self._bind(target, annotated(annotation))
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                for target, value in zip(targets, values, strict=True):
                    self._bind(target, self.type_of(value))
            case ast.Assign(targets=targets, value=value):
                for target in targets:
                    self._bind(target, self.type_of(value))
            case ast.NamedExpr(target=target, value=value):
                self._bind(target, self.type_of(value))
            case ast.For(target=target, iter=values):
                self._bind(target, item_of(self.type_of(values)))
        for child in ast.iter_child_nodes(node):
            self._visit(child)

    def _bind(self, target, kind):
        match target:
            case ast.Name(id=name) if self.variables.get(name) is None:
                self.variables[name] = kind
            case ast.Attribute(value=ast.Name(id="self"), attr=name):
                fields = self.program.fields[self.owner]
                fields[name] = fields.get(name) or kind

    def type_of(self, node):
        match node:
            case ast.Constant(value=value) if value is not None:
                return type(value).__name__
            case ast.Name(id=name):
                return "int" if name in self.constants else self.variables.get(name)
            case ast.Attribute(value=value, attr=name):
                kind = self.program.fields.get(self.type_of(value), {}).get(name)
                return "Ints" if kind and kind.startswith("Ints") else kind
            case ast.Subscript(value=value, slice=ast.Slice()):
                return self.type_of(value)
            case ast.Subscript(value=value):
                return item_of(self.type_of(value))
            case ast.Compare() | ast.UnaryOp(op=ast.Not()):
                return "bool"
            case ast.UnaryOp(operand=value):
                return self._common([value], at_least="int")
            case ast.BinOp(left=left, op=operator, right=right):
                least = "float" if isinstance(operator, ast.Div) else "int"
                return self._common([left, right], at_least=least)
            case ast.BoolOp(values=values):
                return self._common(values)
            case ast.IfExp(body=body, orelse=other):
                return self._common([body, other])
            case ast.Call():
                return self._result_of(node)
        return None

    def _common(self, nodes, at_least="bool"):
        kinds = {self.type_of(node) for node in nodes if ast.unparse(node) != "None"}
        if kinds and kinds <= set(NUMBERS):
            return max(*kinds, at_least, key=NUMBERS.index)
        return kinds.pop() if len(kinds) == 1 else None

    def _result_of(self, call):
        match call.func, call.args:
            case ast.Name(id="zeros"), [size]:
                return f"Ints[{eval(ast.unparse(size), dict(self.constants))}]"
            case ast.Name(id="min" | "max" | "abs"), arguments:
                return self._common(arguments) if self._common(arguments) in NUMBERS else None
            case ast.Name(id="list" | "sorted"), [values]:
                return f"list[{item_of(self.type_of(values))}]"
            case ast.Name(id="range"), _:
                return "range"
            case ast.Name(id=name), _:
                is_class = name in self.program.fields
                return name if is_class else self.program.returns.get(name, _RETURNS.get(name))
            case ast.Attribute(value=value, attr=name), _:
                kind = self.type_of(value)
                known = {**_METHOD_RETURNS, "copy": kind, "pop": item_of(kind)}
                return self.program.returns.get(f"{kind}.{name}", known.get(name))
        return None
