"""Evidence records: what follows from one as written, and drafts of them from prose."""
