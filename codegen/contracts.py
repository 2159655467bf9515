"""An import-linter contract: nothing outside a profile imports its converters or declaration."""

from typing import Any

from importlinter import Contract, ContractCheck, output

from codegen import ROOT

HOLDERS = ("evigraph.profiles", "evigraph_converters")


class NoProfileContract(Contract):
    def check(self, graph: Any, verbose: bool) -> ContractCheck:  # type: ignore[override]
        declared = graph.find_children("evigraph.profiles")
        names = [one.rpartition(".")[2] for one in declared if _is_package(one)]
        breaches = []
        for name in names:
            packages = {f"{holder}.{name}" for holder in HOLDERS} & graph.modules
            own = packages.union(*map(graph.find_descendants, packages))
            breaches += [
                f"{importer} imports {module}"
                for module in sorted(own)
                for importer in sorted(graph.find_modules_that_directly_import(module) - own)
            ]
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for breach in check.metadata["breaches"]:
            output.print_error(breach)


def _is_package(module: str) -> bool:
    return (ROOT / module.replace(".", "/")).is_dir()
