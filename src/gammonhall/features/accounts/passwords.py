"""Hashing passwords with argon2, off the event loop and never many at once: each takes 64 MB and a core."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from gammonhall.errors import TooManyError
from gammonhall.i18n.words import say

MIN_PASSWORD, MAX_PASSWORD = 8, 200
MAX_WAITING = 128

T = TypeVar("T")


class Passwords:
    def __init__(self) -> None:
        self._hasher = PasswordHasher(parallelism=1)
        self._thread = ThreadPoolExecutor(1, "passwords")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._in_turn(lambda: self._hasher.hash(_same_everywhere(password)))

    async def matches(self, stored: str, password: str) -> bool:
        try:
            return await self._in_turn(lambda: self._hasher.verify(stored, _same_everywhere(password)))
        except VerificationError:
            return False

    async def _in_turn(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise TooManyError(say("Too many people are signing in just now. Try again in a few seconds."), 5)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        finally:
            self._waiting -= 1


def _same_everywhere(password: str) -> str:
    """Keyboards differ in whether é is one character or two."""
    return unicodedata.normalize("NFKC", password)
