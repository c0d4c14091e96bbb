"""The library's JSON, with its keys as attributes."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

# JSON gives these as strings once they pass 2^53.
_NUMBERS = {"count", "largest", "nim", "nodes", "period", "preperiod", "remoteness", "searched"}


def whole(digits: str) -> int:
    """`int` alone refuses more than 4,300 digits."""
    return int(digits) if len(digits) < 1000 else int(Decimal(digits))


class Answer:
    """A JSON object. `answer.key` and `answer["key"]` are the same, and `vars` gives a dict."""

    def __init__(self, members: dict[str, Any]) -> None:
        for key in _NUMBERS.intersection(members):
            if isinstance(members[key], str) and members[key].isdecimal():
                members[key] = whole(members[key])
        self.__dict__ = members

    def __getattr__(self, key: str) -> Any:
        raise AttributeError(f"this answer has no {key!r}: it has {', '.join(vars(self))}")

    def __getitem__(self, key: str) -> Any:
        return vars(self)[key]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and vars(self) == vars(other)

    def __repr__(self) -> str:
        members = ", ".join(f"{key}={value!r}" for key, value in vars(self).items())
        return f"{type(self).__name__}({members})"


class Move(Answer):
    """A move, with its value to the player who makes it."""

    move: str
    outcome: str | None
    remoteness: int | None
    margin: int | None


class Solution(Answer):
    """A position's value to the player to move. What does not apply to the game is left out."""

    game: str
    position: str
    to_move: int
    exact: bool
    outcome: str | None
    remoteness: int | None
    nim: int | None
    margin: int | None
    best: list[str]
    moves: list[Move]
    line: list[str]


class Position(Answer):
    game: str
    position: str
    to_move: int
    result: str
    moves: list[str]


class Period(Answer):
    game: str
    proved: bool
    period: int | None
    preperiod: int | None
    searched: int
    block: list[int] | list[str]
