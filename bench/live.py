#!/usr/bin/env python3
"""Loads a server of its own, on loopback, with games of Rithmomachia.

    bench/live.py PROGRAM [GAMES [MOVES_A_SECOND [SECONDS]]]

Both players of every game listen. A move's delay runs from the moment that it was due until it has
been acknowledged and both players have heard of it, so a backlog counts.
"""

import asyncio
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

GAME = "rithmomachia"
SENDERS = 64

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def legal_line(program: str, plies: int) -> list[str]:
    moves: list[str] = []
    choose = random.Random(1).choice
    while len(moves) < plies:
        command = [program, "show", GAME, "--moves", " ".join(moves), "--json"]
        moves.append(choose(json.loads(subprocess.check_output(command))["moves"]))
    return moves


class Client:
    def __init__(self, port: int) -> None:
        self.port = port
        self.idle: asyncio.Queue[Connection] = asyncio.Queue()

    async def connect(self) -> Connection:
        return await asyncio.open_connection("127.0.0.1", self.port)

    async def post(self, path: str, body: dict[str, Any], token: str = "") -> Any:
        reader, writer = await self.idle.get()
        text = json.dumps(body)
        writer.write(
            f"POST /api/games{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"http/1.1 20"):
            sys.exit(f"refused: {answer.decode()}")
        self.idle.put_nowait((reader, writer))
        return json.loads(answer)


async def hear(reader: asyncio.StreamReader, plies: int) -> None:
    while True:
        line = await reader.readuntil(b"\n")
        if line.startswith(b"data: ") and len(json.loads(line[6:])["moves"]) == plies:
            return


class Table:
    async def open(self, client: Client) -> "Table":
        first = await client.post("", {"game": GAME, "clock": "3600+5"})
        second = await client.post(f"/{first['id']}/join", {})
        self.id: str = first["id"]
        self.tokens: list[str] = [first["token"], second["token"]]

        self.listeners = [await client.connect() for _ in self.tokens]
        request = f"GET /api/games/{self.id}/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
        for reader, writer in self.listeners:
            writer.write(request.encode())
            await hear(reader, 0)
        return self

    async def play(self, client: Client, moves: list[str], start: float, gap: float) -> list[float]:
        delays = []
        for ply, move in enumerate(moves):
            due = start + ply * gap
            await asyncio.sleep(due - time.monotonic())
            await client.post(f"/{self.id}/moves", {"move": move, "ply": ply}, self.tokens[ply % 2])
            for reader, _ in self.listeners:
                await hear(reader, ply + 1)
            delays.append(time.monotonic() - due)
        return delays


async def load(port: int, games: int, rate: int, moves: list[str]) -> None:
    client = Client(port)
    for _ in range(SENDERS):
        client.idle.put_nowait(await client.connect())
    tables = [await Table().open(client) for _ in range(games)]

    start, gap = time.monotonic() + 1, games / rate
    plays = (table.play(client, moves, start + i / rate, gap) for i, table in enumerate(tables))
    delays = sorted(1000 * delay for game in await asyncio.gather(*plays) for delay in game)
    print(
        f"{games} games, {len(delays) / (time.monotonic() - start):.0f} moves a second: "
        f"median {delays[len(delays) // 2]:.1f} ms, "
        f"99th percentile {delays[len(delays) * 99 // 100]:.1f} ms, worst {delays[-1]:.1f} ms"
    )


def main(program: str, games: int = 1000, rate: int = 500, seconds: int = 30) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    moves = legal_line(program, rate * seconds // games)

    # The database is beside the program, since the usual place for such files may be no disk.
    with tempfile.TemporaryDirectory(dir=Path(program).parent) as folder:
        command = [program, "serve", "--port", "0", "--data", f"{folder}/live.db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                port = int(server.stdout.readline().strip("/\n").rsplit(":")[-1])
                asyncio.run(load(port, games, rate, moves))
                status = Path(f"/proc/{server.pid}/status").read_text()
                print(f"the server peaked at {int(status.split('VmHWM:')[1].split()[0]) // 976} MB")
            finally:
                server.kill()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1], *map(int, sys.argv[2:]))
