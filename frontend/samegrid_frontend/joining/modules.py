"""Rewrites an ES module as a function that shell/registry.js can run, without its comments."""

import re
from dataclasses import dataclass

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from samegrid_frontend.joining.sources import beside

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_OF_INTEREST = "[(comment) (string_fragment) (import) (meta_property)] @node"
_INDENT = re.compile(rb"\n\s+")
_QUERY = Query(_JAVASCRIPT, _OF_INTEREST)


class CannotJoin(Exception):
    """The module would not do as a function what it does as a file."""


@dataclass(frozen=True)
class Module:
    definition: str
    imports: tuple[str, ...]
    styles: tuple[str, ...]
    """Each string in it that ends in .css, taken as a path from its folder."""


def rewritten(name: str, source: str) -> Module:
    return _Rewriting(name, source.encode()).module()


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _child(node: Node | None, kind: str) -> Node | None:
    return next((child for child in node.children if child.type == kind), None) if node else None


def _renamings(braces: Node) -> list[tuple[str, str]]:
    """`{a, b as c}` gives (a, a) and (b, c)."""
    listed = (each for each in braces.named_children if each.type != "comment")
    return [(_text(each.named_children[0]), _text(each.named_children[-1])) for each in listed]


def _property(key: str, value: str) -> str:
    return key if key == value else f"{key}:{value}"


class _Rewriting:
    def __init__(self, name: str, source: bytes) -> None:
        self._name = name
        self._source = source
        self._edits: list[tuple[int, int, str]] = []
        self._imports: list[str] = []
        self._bindings: list[str] = []
        self._exports: list[str] = []
        self._styles: list[str] = []

    def module(self) -> Module:
        program = Parser(_JAVASCRIPT).parse(self._source).root_node
        if program.has_error:
            raise CannotJoin(f"{self._name} does not parse.")
        for statement in program.children:
            if statement.type == "import_statement":
                self._import(statement)
            elif statement.type == "export_statement":
                self._export(statement)
        found = QueryCursor(_QUERY).captures(program).get("node", [])
        for node in sorted(found, key=lambda node: node.start_byte):
            self._token(node)
        body = f"{''.join(self._bindings)}{self._edited()}\nreturn{{{','.join(self._exports)}}}"
        # In brackets, it is compiled with its file, off the main thread, and not parsed again.
        definition = f'define("{self._name}",(async function($run,$import,$meta){{{body}}}));\n'
        return Module(definition, tuple(self._imports), tuple(self._styles))

    def _replace(self, node: Node, text: str) -> None:
        self._edits.append((node.start_byte, node.end_byte, text))

    def _refusal(self, node: Node) -> CannotJoin:
        return CannotJoin(f"{self._name} has: {_text(node).splitlines()[0]}")

    def _bind(self, statement: Node, pattern: str) -> None:
        path = _text(statement.child_by_field_name("source"))[1:-1]
        if not path.startswith("."):
            raise self._refusal(statement)
        self._imports.append(beside(self._name, path))
        self._bindings.append(f'const {pattern}=await $run("{self._imports[-1]}");')

    def _import(self, statement: Node) -> None:
        self._replace(statement, "")
        clause = _child(statement, "import_clause")
        pairs = []
        if default := _child(clause, "identifier"):
            pairs.append(("default", _text(default)))
        if braces := _child(clause, "named_imports"):
            pairs += _renamings(braces)
        whole = _child(_child(clause, "namespace_import"), "identifier")
        if whole:
            self._bind(statement, _text(whole))
        if pairs or not whole:
            self._bind(statement, f"{{{','.join(_property(*pair) for pair in pairs)}}}")

    def _export(self, statement: Node) -> None:
        declaration = statement.child_by_field_name("declaration")
        if braces := _child(statement, "export_clause"):
            self._replace(statement, "")
            holder = ""
            if statement.child_by_field_name("source"):
                self._bind(statement, f"${len(self._imports)}")
                holder = f"${len(self._imports) - 1}."
            self._exports += [_property(new, holder + old) for old, new in _renamings(braces)]
        elif value := statement.child_by_field_name("value"):
            self._edits.append((statement.start_byte, value.start_byte, "const $default="))
            self._exports.append("default:$default")
        elif declaration and not _child(statement, "default"):
            self._edits.append((statement.start_byte, declaration.start_byte, ""))
            self._exports += self._declared(declaration)
        else:
            raise self._refusal(statement)

    def _declared(self, declaration: Node) -> list[str]:
        """Exports are copied once, so none may be a variable."""
        is_constant = _child(declaration, "const")
        parts = declaration.named_children if is_constant else [declaration]
        names = [part.child_by_field_name("name") for part in parts if part.type != "comment"]
        if not all(name and name.type == "identifier" for name in names):
            raise self._refusal(declaration)
        return [_text(name) for name in names]

    def _token(self, node: Node) -> None:
        text = _text(node)
        if node.type == "comment" and "@license" not in text:
            self._replace(node, "\n" if "\n" in text else " ")
        elif node.type == "import":
            self._replace(node, "$import")
        elif text == "import.meta" and node.type == "meta_property":
            self._replace(node, "$meta")
        elif node.type == "string_fragment":
            if "\n" in text:
                self._replace(node, text)  # Its indentation is part of it.
            if text.endswith(".css"):
                self._styles.append(beside(self._name, text))

    def _edited(self) -> str:
        pieces, code, done = [], b"", 0
        for start, end, text in sorted(self._edits):
            if start < done:
                continue  # Within a statement that has gone.
            code += self._source[done:start]
            done = end
            if self._source[start:end] == text.encode():
                pieces += [_INDENT.sub(b"\n", code), text.encode()]
                code = b""
            else:
                code += text.encode()
        pieces.append(_INDENT.sub(b"\n", code + self._source[done:]))
        return b"".join(pieces).decode()
