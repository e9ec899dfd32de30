"""The world of Garden: a lawn of cells, with litter, a bin, a charger and two robots."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field

Cell = tuple[int, int]

MAP = """\
#########
#C.R...L#
#..V#...#
#KB.....#
#########
"""
SIGHT = 2
BIN_SIZE = 3


@dataclass
class Message:
    text: str
    spot: Cell


@dataclass
class Body:
    cell: Cell
    battery: float = 100
    carrying: bool = False
    inbox: list[Message] = field(default_factory=list)

    def message(self, text: str) -> Message | None:
        return next((message for message in self.inbox if message.text == text), None)


class Garden:
    """On its map, # is a hedge, L litter, B the bin, C the charger, V a visitor, R the robot and K the keeper."""

    def __init__(self, layout: str = MAP, sunny: bool = False, in_bin: int = 0) -> None:
        signs = {(x, z): sign for z, row in enumerate(layout.split()) for x, sign in enumerate(row)}

        def marked(sign: str) -> list[Cell]:
            return [cell for cell in signs if signs[cell] == sign]

        self.lawn = [cell for cell in signs if signs[cell] not in "#V"]
        self.litter = marked("L")
        self.bins = marked("B")
        self.chargers = marked("C")
        self.visitors = marked("V")
        self.bodies = {name: Body(cell) for name, sign in (("robo", "R"), ("keeper", "K")) for cell in marked(sign)}
        self.sunny = sunny
        self.in_bin = in_bin
        self.time = 0.0
        # The true state, whatever a robot believes.
        self.counts = dict.fromkeys(("binned", "emptied", "greeted", "shouted", "met", "noise", "bumps"), 0)

    def drive(self, body: Body, to: Cell) -> None:
        body.battery = max(0, body.battery - 1)
        if to not in self.lawn:
            self.counts["bumps"] += 1
            return
        body.cell = to
        call = body.message("come")
        if call is not None and call.spot == to:
            self.counts["met"] += 1

    def empty_bin(self, body: Body) -> bool:
        if not near(body.cell, self.bins, 1):
            return False
        self.in_bin = 0
        self.counts["emptied"] += 1
        return True

    def route(self, start: Cell, end: Cell) -> list[Cell] | None:
        """Returns a shortest route, without its starting cell."""
        routes: dict[Cell, list[Cell]] = {start: []}
        queue = deque([start])
        while queue and end not in routes:
            x, z = queue.popleft()
            for cell in ((x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)):
                if cell in self.lawn and cell not in routes:
                    routes[cell] = routes[x, z] + [cell]
                    queue.append(cell)
        return routes.get(end)


def near(here: Cell, cells: list[Cell], reach: int = SIGHT) -> list[Cell]:
    return [(x, z) for x, z in cells if abs(x - here[0]) + abs(z - here[1]) <= reach]
