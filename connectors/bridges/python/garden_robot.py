"""The controller of a Garden robot: it accepts goals, picks plans for them, and decides which goal may act."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass

from garden import Body, Garden, Message
from garden_plans import Plans, Work

BUGS = ("priority", "inhibition", "resource", "conflict", "deadlock", "livelock", "no timeout")
LOW_BATTERY = 30
REPLY_CYCLES = 8

CLEAN, TEAM, BATTERY, GREET = "keep the garden clean", "team work", "maintain battery", "greet visitors"
MEANS = {
    "find litter": "patrol",
    "collect litter": "pick up",
    "get rid of litter": "drop",
    "come when called": "move",
    "use the charger": "recharge",
    "use the sun": "bask",
    GREET: "greet",
}


@dataclass(eq=False)
class Intention:
    name: str
    work: Work


class Robot:
    def __init__(self, garden: Garden, name: str, bug: str) -> None:
        self.garden = garden
        self.body: Body = garden.bodies[name]
        self.bug = bug
        self.plans = Plans(garden, self.body, bug)
        self.active: list[str] = []
        self.abandoned: list[str] = []
        self._intentions: list[Intention] = []
        self._driver: Intention | None = None
        self._minds_battery = False
        self._goals: dict[str, Callable[[], Work]] = {
            CLEAN: self._clean,
            TEAM: self._team_work,
            BATTERY: self._maintain_battery,
            "empty the bin": (lambda: self.plans.run("empty")) if name == "keeper" else self._ask_keeper,
        }

    def adopt(self, goal: str) -> bool:
        if goal not in MEANS and goal not in self._goals:
            return False
        self._minds_battery |= goal == BATTERY
        self._intentions.append(Intention(goal, self._pursue(goal)))
        return True

    def start(self, plan: str) -> bool:
        if self.plans.knows(plan):
            self._intentions.append(Intention(plan, self.plans.run(plan)))
        return self.plans.knows(plan)

    def think(self) -> None:
        if self._minds_battery and self.body.battery < LOW_BATTERY and BATTERY not in self.abandoned + self._names():
            self.adopt(BATTERY)
        acting = self._choose()
        self.active = [intention.name for intention in acting]
        for intention in acting:
            try:
                next(intention.work)
            except StopIteration:
                self._intentions.remove(intention)

    def _names(self) -> list[str]:
        return [intention.name for intention in self._intentions]

    def _choose(self) -> list[Intention]:
        """A greeting needs no movement, and pauses cleaning. Other goals queue to move, with charging first."""
        greetings = [each for each in self._intentions if each.name == GREET]
        held = [GREET, CLEAN] if greetings and self.bug != "inhibition" else [GREET]
        queue = [each for each in self._intentions if each.name not in held]
        urgent = [each for each in queue if each.name == BATTERY and self.bug != "priority"]
        if self.bug == "deadlock" and urgent and self._driver in queue and self._driver not in urgent:
            return greetings  # The driver stops for the battery, but keeps the wheels.
        if self.bug == "livelock" and len(queue) > 1 and queue[0] is self._driver:
            queue.reverse()  # Fair turns, in which each undoes the other's step.
        drivers = urgent or (queue if self.bug == "resource" else queue[:1])
        self._driver = drivers[0] if drivers else None
        return greetings + drivers

    def _pursue(self, goal: str) -> Work:
        reached = yield from (self.plans.run(MEANS[goal]) if goal in MEANS else self._goals[goal]())
        if not reached:
            logging.info("gives up: %s", goal)
            self.abandoned.append(goal)
        return reached

    def _clean(self) -> Work:
        while self.body.carrying or (yield from self.plans.run("patrol")):
            if not (self.body.carrying or (yield from self._pursue("collect litter"))):
                return False
            if not (yield from self._pursue("get rid of litter")):
                return False
        return not self.plans.unseen

    def _team_work(self) -> Work:
        came = yield from self._pursue("come when called")
        if self.bug == "conflict":
            self.garden.litter.append(self.body.cell)
        return came and (yield from self._pursue("empty the bin"))

    def _maintain_battery(self) -> Work:
        return (
            self.body.battery >= LOW_BATTERY
            or (yield from self._pursue("use the charger"))
            or (yield from self._pursue("use the sun"))
        )

    def _ask_keeper(self) -> Work:
        if "keeper" not in self.garden.bodies:
            return False
        self.garden.bodies["keeper"].inbox.append(Message("empty the bin", self.body.cell))
        waited = 0
        while self.body.message("emptied") is None and (waited < REPLY_CYCLES or self.bug == "no timeout"):
            waited += 1
            yield
        return self.body.message("emptied") is not None
