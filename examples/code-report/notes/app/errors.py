class GaveUpError(Exception):
    """No turn succeeded."""
