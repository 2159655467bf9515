"""`evigraph explain`"""

import sys
from argparse import Namespace
from itertools import groupby

from evigraph.checking.selection import expand
from evigraph.profiles import all_rules
from evigraph_shapes.page import rule_page


def run(options: Namespace) -> int:
    rules = all_rules()
    name = options.rule.strip()
    if name in rules:
        sys.stdout.write(rule_page(rules[name]))
        return 0
    names = expand(rules, [name]) or rules
    width = max(map(len, names))
    for group, members in groupby(rules.values(), lambda rule: rule.group):
        if listed := [rule for rule in members if rule.name in names]:
            print(group)
            for rule in listed:
                print(f"  {rule.name:{width}}  {rule.severity:7}  {rule.summary.split('. ')[0]}")
    return 0
