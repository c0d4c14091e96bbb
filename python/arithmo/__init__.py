"""Play and solve games played with numbers.

>>> import arithmo
>>> arithmo.solve("square", 19).best
['10', '15']

Each function also takes the other fields of its request, such as `rules="play=misere"`, `moves`,
`values` or `time`. Bad input raises `Error`, and Ctrl-C stops a long call.
"""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, Union

from ._answers import Answer, Move, Period, Position, Solution, whole
from ._library import Error, send

__all__ = [
    "Answer", "Error", "Move", "Period", "Position", "Solution",
    "choose", "games", "losing", "period", "play", "plot", "request", "review", "show", "solve",
    "table",
]

Word = Union[str, int, float]
Field = Union[Word, bytes, Iterable[Word], Mapping[Any, Word], None]


def _word(name: str, value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        return str(int(value))
    try:
        return str(Decimal(operator.index(value)))
    except TypeError:
        raise Error(f"{name} takes text or whole numbers, not {value!r}") from None


def _encode(name: str, value: Field) -> dict[str, bytes]:
    if value is None:
        return {}
    if isinstance(value, bytes):
        return {name: value}
    if isinstance(value, Mapping) and name == "rules":
        return _encode(name, [f"{rule}={_word(name, choice)}" for rule, choice in value.items()])
    if isinstance(value, Mapping):
        return {f"{name}.{key}": _word(name, text).encode() for key, text in value.items()}

    words = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return {name: " ".join(_word(name, word) for word in words).encode(errors="replace")}


def _json(call: str, fields: Mapping[str, Field]) -> bytes:
    encoded = {"call": call.encode()}
    for name, value in fields.items():
        encoded.update(_encode(name.rstrip("_"), value))
    return send(encoded)


def request(call: str, **fields: Field) -> Answer:
    """Any of the library's calls. The field `from` is written `from_`."""
    answer: Answer = json.loads(_json(call, fields), object_hook=Answer)
    return answer


def games() -> list[str]:
    return [entry.game for entry in request("games").games]


def solve(game: str | None = None, position: Field = None, **fields: Field) -> Solution:
    """Who wins and how fast. A position is text, a number, or a list of heaps."""
    solution = Solution(vars(request("solve", game=game, position=position, **fields)))
    solution.moves = [Move(vars(move)) for move in solution.moves]
    return solution


def show(game: str | None = None, position: Field = None, **fields: Field) -> Position:
    """A position and its legal moves."""
    return Position(vars(request("show", game=game, position=position, **fields)))


def play(game: str, position: Field, move: Field, **fields: Field) -> Position:
    """The position after a move, with the `move` as it is written and its `account`."""
    return Position(vars(request("play", game=game, position=position, move=move, **fields)))


def choose(game: str | None = None, position: Field = None, **fields: Field) -> str:
    """The computer's move, at a `level` and by a `seed`."""
    return str(request("choose", game=game, position=position, **fields).move)


def review(game: str | None = None, **fields: Field) -> Answer:
    """A verdict on each of the `moves`, or on those of a `record` or a `link`."""
    return request("review", game=game, **fields)


def period(game: str, **fields: Field) -> Period:
    return Period(vars(request("period", game=game, **fields)))


def plot(game: str, **fields: Field) -> str:
    """A chart, or with `kind` a graph, a kit or a diagram, as SVG."""
    return str(request("plot", game=game, **fields).svg)


def _as_numbers(cell: Any) -> Any:
    """ "12" is a number, and "3,5" a tuple of them."""
    parts = cell.split(",") if isinstance(cell, str) else []
    if not parts or not all(part.isdecimal() for part in parts):
        return cell
    return whole(cell) if len(parts) == 1 else tuple(map(whole, parts))


def table(game: str, to: Field = None, **fields: Field) -> dict[str, list[Any]]:
    """A list for each column, by its name."""
    rows = json.loads(_json("table", {"game": game, "to": to, **fields}))["rows"]
    return {name: [_as_numbers(row[name]) for row in rows] for name in (rows[0] if rows else [])}


def losing(game: str, to: Field = None, **fields: Field) -> list[Any]:
    """The losing positions: ints, or tuples where a position has several numbers."""
    if fields.get("count"):
        raise Error('to count without listing, use request("losing", count=True, ...).count')
    positions = request("losing", game=game, to=to, **fields).losing
    return [_as_numbers(position) for position in positions]
