"""How many small positions `arithmo batch` answers in a second:  batch.py PROGRAM"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

COUNT = 50_000
random.seed(1)


def heaps(count: int, largest: int) -> Callable[[], list[int]]:
    return lambda: [random.randint(1, largest) for _ in range(count)]


WORK = [
    ("square", "one heap to 100", heaps(1, 100)),
    ("subtract:1,3,4", "one heap to 100", heaps(1, 100)),
    ("nim", "three heaps to 7", heaps(3, 7)),
    ("kayles", "one row to 12", heaps(1, 12)),
    ("wythoff", "heaps to 12", heaps(2, 12)),
]


def rate(game: str, position: Callable[[], list[int]], values: str | None) -> float:
    request = {"call": "solve", "game": game, "values": values}
    lines = "".join(json.dumps({**request, "position": position()}) + "\n" for _ in range(COUNT))

    with tempfile.TemporaryFile() as requests, tempfile.TemporaryFile() as answers:
        requests.write(lines.encode())
        requests.seek(0)
        started = time.perf_counter()
        subprocess.run([sys.argv[1], "batch"], stdin=requests, stdout=answers, check=True)
        elapsed = time.perf_counter() - started

        answers.seek(0)
        output = answers.read()

    assert output.count(b'"exact"') == COUNT
    return COUNT / elapsed


for game, size, position in WORK:
    rates = [f"{rate(game, position, values):9,.0f}" for values in (None, "outcome")]
    print(f"{game:15} {size:17} all values {rates[0]} /s   outcome {rates[1]} /s")
