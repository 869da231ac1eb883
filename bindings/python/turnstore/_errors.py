"""The one exception."""


class Error(Exception):
    """Anything that turnstore refuses or fails to do."""

    code: str
    """One of `not_found`, `invalid`, `conflict`, `busy`, `lease_lost`, `ended`, `over_budget`, `too_large`,
    `unauthorized`, `unavailable`, `corrupt` and `unsupported_version`."""
    message: str
    """The cause and the place, for people."""

    __module__ = "turnstore"

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message

    def __str__(self) -> str:
        return self.message
