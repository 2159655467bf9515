"""Notekeeper, a toy agent. It answers questions from its notes, and it never forgets a note."""

import json
from collections.abc import Callable
from pathlib import Path

NOTES = Path("notes.json")
PROMPT = "Answer from these notes. To keep something new, end with a line `NOTE: text`."
MOST_RECALLED = 3


def load() -> list[dict]:
    return json.loads(NOTES.read_text()) if NOTES.exists() else []


def remember(text: str) -> None:
    notes = load()
    notes.append({"text": text, "tags": text.lower().split()})
    NOTES.write_text(json.dumps(notes))


def recall(question: str) -> list[str]:
    words = set(question.lower().split())
    matching = [note["text"] for note in load() if words & set(note["tags"])]
    return matching[-MOST_RECALLED:]


def answer(question: str, model: Callable[[str], str]) -> str:
    reply = model("\n".join([PROMPT, *recall(question), question]))
    text, _, note = reply.partition("NOTE: ")
    if note:
        remember(note.strip())
    return text
