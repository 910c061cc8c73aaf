"""Conventions of the source that no linter checks."""

import ast
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "helper/gistmark"
MODULES = {path.relative_to(PACKAGE): path for path in PACKAGE.rglob("*.py")}


def nodes():
    for name, path in MODULES.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield name.as_posix(), node


def test_no_package_has_more_than_14_loose_modules():
    folders = [name.parent.as_posix() for name in MODULES if name.stem != "__init__"]
    assert {folder for folder in folders if folders.count(folder) > 14} == set()


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for module, node in nodes():
        if isinstance(node, ast.ClassDef):
            homes[node.name].append(module)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_only_our_own_processes_touch_the_garbage_collector():
    importers = {
        module
        for module, node in nodes()
        if (isinstance(node, ast.Import) and "gc" in [alias.name for alias in node.names])
        or (isinstance(node, ast.ImportFrom) and node.module == "gc")
    }
    assert importers == {"service/process_setup.py"}


def test_the_generated_types_are_fresh(tmp_path):
    subprocess.run([sys.executable, ROOT / "extension/scripts/contract.py", tmp_path], check=True)
    generated, committed = (
        {path.name: path.read_text("utf-8") for path in folder.iterdir()}
        for folder in (tmp_path, ROOT / "extension/src/contract")
    )
    assert generated == committed, "run `make bundle`"
