"""What can go wrong with the database."""


class UnavailableError(Exception):
    """The database cannot be reached or written just now. A write may or may not have been stored."""


class ConflictError(Exception):
    """The log's head has moved: catch up and decide again."""


class UnusableError(ValueError):
    """This database cannot be used at all, for a reason that the operator must mend."""
