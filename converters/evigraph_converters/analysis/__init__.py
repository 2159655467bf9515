"""Agentic system analyses: sets of Markdown members, and members saved as page text."""
