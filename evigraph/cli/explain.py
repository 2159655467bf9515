"""`evigraph explain`"""

import sys
from argparse import Namespace
from itertools import groupby

from evigraph.selection import expand
from evigraph_shapes import PAGES, catalogue


def run(options: Namespace) -> int:
    rules = catalogue()
    name = options.rule.strip()
    if name in rules:
        sys.stdout.write((PAGES / f"{name}.md").read_text(encoding="utf-8"))
        return 0
    names = expand(rules, [name]) or rules
    width = max(map(len, names))
    for group, members in groupby(rules.values(), lambda rule: rule.group):
        if listed := [rule for rule in members if rule.name in names]:
            print(group)
            for rule in listed:
                print(f"  {rule.name:{width}}  {rule.severity:7}  {rule.summary.split('. ')[0]}")
    return 0
