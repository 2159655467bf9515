"""Calls that are tried again."""

import time

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 30.0


def pause_before(turn: int) -> float:
    return min(FIRST_PAUSE * 2.0**turn, LONGEST_PAUSE)


def describe(turns: int) -> str:
    total = sum(map(pause_before, range(turns)))
    return f"{turns} turns wait for {total} seconds at most"


def wait_for(flag: list[bool], turns: int = 3) -> bool:
    for turn in range(turns):
        if flag[0]:
            return True
        time.sleep(pause_before(turn))
    return False
