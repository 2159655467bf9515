"""Reads ordinary Markdown for its references to code, its excerpts and its numbered citations."""
