"""Tally counts the words of its input."""

import sys

print(len(sys.stdin.read().split()))
