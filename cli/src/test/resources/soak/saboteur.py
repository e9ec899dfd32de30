"""Runs a real game, with a relay beside it that breaks it in mid-test. Usage: saboteur.py FOLDER socket|pipe PROGRAM...

The game keeps this process, so it is the runner's own child. The relay knows a test by its seed, and breaks each at most once.
In FOLDER, it reads `plan.json`, and adds to `faults`, `wins` and `launches`.
"""

from __future__ import annotations

import contextlib
import fcntl
import json
import os
import random
import re
import signal
import socket
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(sys.argv[1])
PIPED = sys.argv[2] == "pipe"
COMMAND = sys.argv[3:]
PLAN = json.loads((FOLDER / "plan.json").read_text())
END = b"\0" if PIPED else b"\n"
GAME = os.getpid()
SEED = re.compile(rb'__iv4xr\?\.start\(.*, ([1-9]\d*)\)"' if PIPED else rb'"method":"reset".*"seed":(\d+)')
# The browser's other messages are events, or answers that nobody waits for.
AWAITED = re.compile(rb"agents" if PIPED else rb'"result"')
SIGNALS = {"kill": signal.SIGKILL, "stop": signal.SIGSTOP}


def note(name: str, line: str) -> None:
    with (FOLDER / name).open("a") as file:
        file.write(line + "\n")


def family(pid: int) -> Iterator[int]:
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            for child in children.read_text().split():
                yield from family(int(child))


def is_renderer(pid: int) -> bool:
    try:
        return b"--type=renderer" in Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return False


def messages(source: int) -> Iterator[bytes]:
    rest = b""
    with contextlib.suppress(OSError):
        while chunk := os.read(source, 1 << 16):
            *whole, rest = (rest + chunk).split(END)
            yield from whole


def send(target: int, data: bytes) -> None:
    with contextlib.suppress(OSError):
        while data:
            data = data[os.write(target, data) :]


def take_fault(seed: str) -> str:
    """Tests take the faults in turn, whichever process they are in."""
    with (FOLDER / "seeds").open("a+") as seeds:
        fcntl.flock(seeds, fcntl.LOCK_EX)
        seeds.seek(0)
        earlier = seeds.read().split()
        if seed in earlier:
            return ""
        seeds.write(seed + "\n")
        return str(PLAN["faults"][len(earlier) % len(PLAN["faults"])])


class Relay:
    def __init__(self) -> None:
        self.seed = ""
        self.fault = ""
        self.countdown = 0
        self.is_real_play = False

    def requests(self, runner: int, game: int) -> None:
        for message in messages(runner):
            if found := SEED.search(message):
                self.begin(found[1].decode())
            elif b'"method":"restore"' in message:
                self.is_real_play = False
            send(game, message + END)
        os._exit(0)

    def begin(self, seed: str) -> None:
        self.is_real_play = True
        if seed != self.seed:
            self.seed, self.fault = seed, take_fault(seed)
            self.countdown = random.Random(seed).randrange(PLAN["messages"])
            self.list_processes()

    def list_processes(self) -> None:
        note("launches", "\n".join(f"{pid} 0" for pid in family(GAME)))

    def replies(self, game: int, runner: int) -> None:
        for message in messages(game):
            self.countdown -= 1
            is_signal = self.fault.startswith(tuple(SIGNALS))
            if self.fault not in ("", "none") and self.countdown < 0 and (is_signal or AWAITED.search(message)):
                fault, self.fault, self.is_real_play = self.fault, "", False
                self.list_processes()
                note("faults", f"{self.seed} {fault}")
                if is_signal:
                    self.signal(fault)
                    send(runner, message + END)
                else:
                    self.garble(fault, message, runner)
                continue
            if self.is_real_play and PLAN["win"].encode() in message:
                self.is_real_play = False
                note("wins", self.seed)
            send(runner, message + END)

    def signal(self, fault: str) -> None:
        name, _, part = fault.partition("-")
        for pid in filter(is_renderer, list(family(GAME))) if part == "renderer" else [GAME]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, SIGNALS[name])

    def garble(self, fault: str, message: bytes, runner: int) -> None:
        if fault == "flood":
            for _ in range(1000):
                send(runner, b"x" * (1 << 20))
            return
        garbled = {
            "cut": message[: len(message) // 2] + END,
            "unfinished": message[: len(message) // 2],
            "noise": random.Random(self.seed).randbytes(200) + END,
            "wrong-type": message.replace(b'"result":', b'"error":7,"result":', 1) + END,
        }
        send(runner, garbled[fault])


def connect(port: int) -> socket.socket:
    while os.getppid() == GAME:
        with contextlib.suppress(OSError):
            return socket.create_connection(("127.0.0.1", port))
        time.sleep(0.02)
    sys.exit()


def relay(from_runner: int, to_game: int, from_game: int, to_runner: int) -> None:
    state = Relay()
    threading.Thread(target=state.requests, args=(from_runner, to_game), daemon=True).start()
    state.replies(from_game, to_runner)
    os._exit(0)


def split_socket() -> None:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    if os.fork() == 0:
        game = connect(port)
        with socket.create_server(("127.0.0.1", int(os.environ["IV4XR_PORT"]))) as server:
            runner = server.accept()[0]
        for side in (game, runner):
            side.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        relay(runner.fileno(), game.fileno(), game.fileno(), runner.fileno())
    os.environ["IV4XR_PORT"] = str(port)


def split_pipe() -> None:
    """The browser reads from descriptor 3, and writes to 4."""
    requests, replies = os.pipe(), os.pipe()
    if os.fork() == 0:
        os.close(requests[0])
        os.close(replies[1])
        relay(3, requests[1], replies[0], 4)
    os.dup2(requests[0], 3)
    os.dup2(replies[1], 4)


if __name__ == "__main__":
    if PIPED:
        split_pipe()
    elif not {"--version", "--import"} & set(COMMAND):
        split_socket()
    os.execvp(COMMAND[0], COMMAND)
