"""The plans of Garden's robots. Each can be given a bug, for the tests to find."""

from __future__ import annotations

from collections.abc import Callable, Generator

from garden import BIN_SIZE, Body, Cell, Garden, near

# A plan yields once for each cycle that it takes, and returns whether it succeeded.
Work = Generator[None, None, bool]

BUGS = ("move", "patrol", "pick up", "drop", "recharge", "bask", "greet", "empty")
CHARGE = 20
EARSHOT = 4


class Plans:
    def __init__(self, garden: Garden, body: Body, bug: str) -> None:
        self.garden = garden
        self.body = body
        self.bug = bug
        self.found: list[Cell] = []
        self.unseen = list(garden.lawn)
        self.outcomes: dict[str, bool] = {}
        self._by_name: dict[str, Callable[[], Work]] = {
            "move": self._answer_call,
            "patrol": self._patrol,
            "pick up": self._pick_up,
            "drop": self._drop,
            "recharge": self._recharge,
            "bask": self._bask,
            "greet": self._greet,
            "empty": self._empty,
        }
        self.look()

    def knows(self, plan: str) -> bool:
        return plan in self._by_name

    def run(self, plan: str) -> Work:
        self.outcomes[plan] = yield from self._by_name[plan]()
        return self.outcomes[plan]

    def look(self) -> None:
        in_view = near(self.body.cell, self.garden.lawn)
        self.unseen = [cell for cell in self.unseen if cell not in in_view]
        self.found = [cell for cell in self.garden.litter if cell in self.found or cell in in_view]

    def _step(self, to: Cell) -> bool:
        """Replans at each step, since another goal may have moved the robot meanwhile."""
        route = self.garden.route(self.body.cell, to)
        if not route or self.body.battery == 0:
            return False
        x, z = self.body.cell
        heads_straight = self.bug == "move" and z == to[1]
        self.garden.drive(self.body, (x + (1 if to[0] > x else -1), z) if heads_straight else route[0])
        self.look()
        return True

    def _move(self, to: Cell) -> Work:
        while self.body.cell != to:
            if not self._step(to):
                return False
            yield
        return True

    def _answer_call(self) -> Work:
        call = self.body.message("come")
        return call is not None and (yield from self._move(call.spot))

    def _patrol(self) -> Work:
        while not self.found:
            if self.bug == "patrol" or not any(self._step(cell) for cell in self.unseen):
                return False
            yield
        return True

    def _pick_up(self) -> Work:
        if self.body.carrying or not self.found:
            return False
        piece = self.found[0]
        if not (yield from self._move(piece)):
            return False
        if self.bug != "pick up":
            self.garden.litter.remove(piece)
        self.body.carrying = True
        self.look()
        yield
        return True

    def _drop(self) -> Work:
        garden = self.garden
        if not (self.body.carrying and garden.bins and (yield from self._move(garden.bins[0]))):
            return False
        if garden.in_bin >= BIN_SIZE and self.bug != "drop":
            return False
        self.body.carrying = False
        garden.in_bin += 1
        garden.counts["binned"] += 1
        garden.counts["noise"] += 1
        yield
        return True

    def _recharge(self) -> Work:
        while self.body.battery < 100:
            if not (self.garden.chargers and (yield from self._move(self.garden.chargers[0]))):
                return False
            if self.bug == "recharge":
                break
            self.body.battery = min(100, self.body.battery + CHARGE)
            yield
        return True

    def _bask(self) -> Work:
        while self.garden.sunny and self.body.battery < 50 and self.bug != "bask":
            self.body.battery += CHARGE / 4
            yield
        return self.garden.sunny

    def _greet(self) -> Work:
        if not near(self.body.cell, self.garden.visitors, EARSHOT):
            return False
        for _ in range(6):
            yield
        self.garden.counts["greeted"] += 1
        self.garden.counts["shouted"] += self.bug == "greet"
        return True

    def _empty(self) -> Work:
        yield
        return self.body.message("empty the bin") is not None and (
            self.bug == "empty" or self.garden.empty_bin(self.body)
        )
