"""The error for requests that cannot be carried out."""


class RequestError(Exception):
    """What was asked for cannot be done. The message names the cause in one line."""
