"""Why a request is refused. Each message is for the player who sent it."""


class RefusedError(Exception):
    """A command that changes nothing."""


class NotYoursError(RefusedError):
    """Somebody else could do this, but not the caller."""


class NotNowError(RefusedError):
    """The table has moved on, or has not got there yet."""


class InvalidError(RefusedError):
    """This could never be done at this table."""


class NotFoundError(RefusedError):
    """There is no such thing."""


class UnidentifiedError(RefusedError):
    """The caller must say who they are, or their token is unknown."""


class TooManyError(RefusedError):
    """A stated limit has been reached."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after
