"""Orchard, a flat sample game that knows nothing of iv4xr. Positions are pixels, and y grows downward."""

from __future__ import annotations

import math
import random
from typing import Literal

WIDTH, HEIGHT = 320, 240
RADIUS = 8
SPEED = 120
TICK = 1 / 60
APPLES = 3

Screen = Literal["title", "field", "paused", "won"]


class Orchard:
    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self.ticks = 0
        self.screen: Screen = "title"
        self.name = ""
        self.keys: set[str] = set()
        self._keys_before: set[str] = set()
        self.position = (WIDTH / 2, HEIGHT / 2)
        self.velocity = (0.0, 0.0)
        self.facing = (1.0, 0.0)
        self.apples: dict[str, tuple[int, int]] = {}
        self.picked: list[str] = []

    def start(self) -> None:
        self.screen = "field"
        self.position = (WIDTH / 2, HEIGHT / 2)
        self.picked = []
        corners = self._random.sample([(x, y) for x in (30, WIDTH - 70) for y in (30, HEIGHT - 70)], APPLES)
        self.apples = {
            f"apple{number}": (x + self._random.randrange(40), y + self._random.randrange(40))
            for number, (x, y) in enumerate(corners, 1)
        }

    def tick(self) -> None:
        self.ticks += 1
        if "pause" in self.keys - self._keys_before and self.screen in ("field", "paused"):
            self.screen = "paused" if self.screen == "field" else "field"
        self._keys_before = set(self.keys)
        self.velocity = (0.0, 0.0)
        if self.screen == "field":
            self._walk()
            self._pick()

    def _walk(self) -> None:
        dx, dy = ("right" in self.keys) - ("left" in self.keys), ("down" in self.keys) - ("up" in self.keys)
        if length := math.hypot(dx, dy):
            self.facing = (dx / length, dy / length)
            self.velocity = (SPEED * dx / length, SPEED * dy / length)
        x, y = (place + speed * TICK for place, speed in zip(self.position, self.velocity))
        self.position = (min(max(x, RADIUS), WIDTH - RADIUS), min(max(y, RADIUS), HEIGHT - RADIUS))

    def _pick(self) -> None:
        for name, place in list(self.apples.items()):
            if math.dist(place, self.position) < 2 * RADIUS:
                del self.apples[name]
                self.picked.append(name)
        if not self.apples:
            self.screen = "won"
