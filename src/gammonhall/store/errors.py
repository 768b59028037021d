"""What can go wrong with the database."""


class UnavailableError(Exception):
    """The database cannot be reached or written just now. A write may or may not have been stored."""


class ConflictError(Exception):
    """The log's head has moved: catch up and decide again."""


class UnusableError(ValueError):
    """This database cannot be used at all, for a reason that the operator must mend."""


def cause_of(error: Exception) -> str:
    """The database's own complaint, in one line."""
    error = getattr(error, "orig", None) or error
    # SQLite says "disk I/O error" for most writes that find no room.
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_IOERR", "SQLITE_FULL")):
        return f"its disk is full, or failing ({error}). Make room on it."
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
