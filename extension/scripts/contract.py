"""Writes the TypeScript types of the helper's messages, task parameters and results from its msgspec structs.

The files go to extension/src/contract, or to the folder given as an argument. `make bundle` runs this.
"""

import ast
import inspect
import json
import sys
import textwrap
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints

from msgspec import inspect as shapes

from gistmark.history.article_view.summary import AuthorsReport
from gistmark.service import messages
from gistmark.service.tasks import TASKS

BANNER = "// Generated from the helper's structs by `make bundle`. Do not edit.\n"
# What saved pages hold beside the tasks' results, by pipeline.
REPORTS = {"history": [AuthorsReport]}
SIMPLE = {
    shapes.AnyType: "unknown",
    shapes.RawType: "unknown",
    shapes.NoneType: "null",
    shapes.BoolType: "boolean",
    shapes.IntType: "number",
    shapes.FloatType: "number",
    shapes.StrType: "string",
}


class ContractFile:
    """One TypeScript file, which declares every struct that the types passed to `name` lead to."""

    def __init__(self, sent_by_helper: Iterable[Any]) -> None:
        self._sent = {struct.cls for kind in sent_by_helper for struct in _structs_in(shapes.type_info(kind))}
        self._declared: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def name(self, kind: Any) -> str:
        return self._expression(shapes.type_info(kind), {})

    def text(self, *footer: str) -> str:
        # In order of name, so that changes to different structs merge cleanly.
        return "\n".join([BANNER, *(self._declared[name] for name in sorted(self._declared)), *footer])

    def _expression(self, shape: shapes.Type, aliases: dict[frozenset[Any], str]) -> str:
        match shape:
            case shapes.StructType():
                return self._declare(shape)
            case shapes.Metadata():
                return self._expression(shape.type, aliases)
            case shapes.UnionType():
                return " | ".join(dict.fromkeys(self._expression(member, aliases) for member in shape.types))
            case shapes.LiteralType():
                union = " | ".join(map(json.dumps, shape.values))
                if alias := aliases.get(frozenset(shape.values)):
                    self._declared[alias] = f"export type {alias} = {union};\n"
                return alias or union
            case shapes.CollectionType():
                item = self._expression(shape.item_type, aliases)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case shapes.TupleType():
                return f"[{', '.join(self._expression(item, aliases) for item in shape.item_types)}]"
            case shapes.DictType():
                key, value = (self._expression(side, aliases) for side in (shape.key_type, shape.value_type))
                return f"Record<{key}, {value}>"
        return SIMPLE[type(shape)]

    def _declare(self, struct: shapes.StructType) -> str:
        name: str = struct.cls.__name__
        if name not in self._classes:
            self._classes[name] = struct.cls
            self._declared[name] = _comment(struct.cls.__doc__) + self._interface(struct)
        if self._classes[name] is not struct.cls or struct.array_like:
            raise TypeError(f"{struct.cls} is array-like, or shares its name with another struct.")
        return name

    def _interface(self, struct: shapes.StructType) -> str:
        aliases, notes = _literal_aliases(struct.cls), _field_docstrings(struct.cls)
        # The helper fills in the defaults of what it receives, and sends every field unless told to omit defaults.
        omits_defaults = struct.cls.__struct_config__.omit_defaults
        may_omit = omits_defaults or struct.cls not in self._sent
        lines = [f"  {struct.tag_field}: {json.dumps(struct.tag)};\n"] if struct.tag_field else []
        for field in struct.fields:
            mark = "?" if may_omit and not field.required else ""
            expression = self._expression(field.type, aliases)
            if omits_defaults and field.default is None:
                expression = expression.removesuffix(" | null")
            lines.append(_comment(notes.get(field.name), "  "))
            lines.append(f"  {field.encode_name}{mark}: {expression};\n")
        return f"export interface {struct.cls.__name__} {{\n{''.join(lines)}}}\n"


def _structs_in(shape: object, seen: frozenset[type] = frozenset()) -> Iterator[shapes.StructType]:
    if isinstance(shape, shapes.StructType):
        if shape.cls in seen:
            return
        yield shape
        seen |= {shape.cls}
    if isinstance(shape, shapes.Type | shapes.Field):
        shape = tuple(getattr(shape, name) for name in shape.__struct_fields__)
    if isinstance(shape, tuple):
        for part in shape:
            yield from _structs_in(part, seen)


def _literal_aliases(struct: type) -> dict[frozenset[Any], str]:
    """The names that the struct's module gives to literal types, by their values."""
    named = vars(sys.modules[struct.__module__]).items()
    return {frozenset(get_args(value)): name for name, value in named if get_origin(value) is Literal}


def _field_docstrings(struct: type) -> dict[str, str]:
    """Python drops the string that follows a field, so it is read from the source."""
    notes = {}
    for own in reversed(struct.__mro__):
        if own.__module__.startswith("gistmark."):
            (definition,) = ast.parse(textwrap.dedent(inspect.getsource(own))).body
            assert isinstance(definition, ast.ClassDef)
            for pair in pairwise(definition.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(note))):
                        notes[name] = note
    return notes


def _comment(docstring: str | None, indent: str = "") -> str:
    return f"{indent}/** {' '.join(docstring.split()).replace('*/', '* /')} */\n" if docstring else ""


def messages_file() -> str:
    file = ContractFile([messages.FromHelper])
    return file.text(
        f"export const PROTOCOL = {messages.PROTOCOL};\n",
        f"export type ToHelper = {file.name(messages.ToHelper)};\n",
        f"export type FromHelper = {file.name(messages.FromHelper)};\n",
    )


def pipeline_file(pipeline: str) -> str:
    tasks = {name: task for name, task in TASKS.items() if task.pipeline == pipeline}
    results = {
        name: [get_type_hints(function)["return"] for function in (task.load(), task.supplement) if function]
        for name, task in tasks.items()
    }
    reports = REPORTS.get(pipeline, [])
    file = ContractFile(chain(reports, *results.values()))
    for report in reports:
        file.name(report)
    rows = [
        f"  {json.dumps(name)}: {{ params: {file.name(task.params_type())}; "
        f"result: {' & '.join(map(file.name, results[name]))} }};\n"
        for name, task in sorted(tasks.items())
    ]
    return file.text(f"export interface Tasks {{\n{''.join(rows)}}}\n")


def contract() -> dict[str, str]:
    """Each file's text by its name: the messages, and the tasks of each pipeline."""
    pipelines = sorted({task.pipeline for task in TASKS.values()})
    return {"messages.ts": messages_file()} | {f"{pipeline}.ts": pipeline_file(pipeline) for pipeline in pipelines}


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "src/contract"
    folder.mkdir(exist_ok=True)
    for file_name, text in contract().items():
        (folder / file_name).write_text(text, encoding="utf-8", newline="\n")
