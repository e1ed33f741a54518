import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("data", "team", "tools", "ui")
    for path in (ROOT / package).rglob("*.py")
}


def imported_by(path):
    """Imports inside functions count too, since they only hide a cycle."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_no_module_imports_itself_by_way_of_others():
    imports = {name: MODULES.keys() & imported_by(path) for name, path in MODULES.items()}

    assert len(list(TopologicalSorter(imports).static_order())) == len(MODULES)
