"""Connects Garden to iv4xr. Its robots are autonomous: a test only sends them goals and messages, and watches."""

from __future__ import annotations

import logging

import garden
import garden_plans
import garden_robot
from iv4xr_bridge import DONE, Bridge, Description, Entity, Game, Hello, Outcome, Values, View

_BUGS = ("none", *garden_plans.BUGS, *garden_robot.BUGS)


def _text(name: str) -> Values:
    return {"name": name, "type": "text"}


class GardenGame(Game):
    def __init__(self) -> None:
        self.garden = garden.Garden()
        self.robots = self._robots("none")

    def _robots(self, bug: str) -> dict[str, garden_robot.Robot]:
        return {name: garden_robot.Robot(self.garden, name, bug) for name in self.garden.bodies}

    def hello(self) -> Hello:
        spot = {"name": "spot", "type": "position", "default": [0, 0, 0]}
        return {
            "game": "Garden",
            "capabilities": ["reset", "lock-step"],
            "step": 1,
            "options": [
                {"name": "map", "type": "text", "default": garden.MAP},
                {"name": "battery", "type": "number", "default": 100},
                {"name": "carrying", "type": "boolean", "default": False},
                {"name": "in-bin", "type": "number", "default": 0},
                {"name": "sunny", "type": "boolean", "default": False},
                {"name": "bug", "type": "text", "default": "none", "description": "One of: " + ", ".join(_BUGS)},
            ],
            "actions": [
                {"name": "adopt", "parameters": [_text("goal")], "description": "Gives the robot a goal."},
                {"name": "start", "parameters": [_text("plan")], "description": "Runs one plan, with no goal."},
                {"name": "tell", "parameters": [_text("to"), _text("text"), spot], "description": "Sends a message."},
                {"name": "empty-bin", "description": "For a mock in the keeper's place."},
            ],
        }

    def reset(self, seed: int, options: Values) -> None:
        if options["bug"] not in _BUGS:
            raise ValueError(f"there is no bug {options['bug']!r}; choose from: {', '.join(_BUGS)}")
        self.garden = garden.Garden(options["map"], options["sunny"], options["in-bin"])
        for body in self.garden.bodies.values():
            body.battery, body.carrying = options["battery"], options["carrying"]
        self.robots = self._robots(options["bug"])

    def describe(self) -> Description:
        return {"agents": list(self.robots)}

    def time(self) -> float:
        return self.garden.time

    def world(self) -> Values:
        return {**self.garden.counts, "litter": len(self.garden.litter), "inBin": self.garden.in_bin}

    def view(self, agent: str) -> View:
        robot = self.robots[agent]
        body, outcomes = robot.body, robot.plans.outcomes
        things = {"bin": self.garden.bins, "charger": self.garden.chargers, "visitor": self.garden.visitors}
        entities: list[Entity] = [
            {"id": kind, "type": kind, "position": [x, 0, z]} for kind, cells in things.items() for x, z in cells[:1]
        ]
        return {
            "position": [body.cell[0], 0, body.cell[1]],
            "entities": entities,
            "properties": {
                "battery": body.battery,
                "carrying": body.carrying,
                "found": len(robot.plans.found),
                "inbox": [message.text for message in body.inbox],
                "active": robot.active,
                "abandoned": robot.abandoned,
                "succeeded": [plan for plan in outcomes if outcomes[plan]],
                "failed": [plan for plan in outcomes if not outcomes[plan]],
            },
        }

    def advance(self, seconds: float) -> None:
        self.garden.time += seconds
        for robot in self.robots.values():
            robot.think()

    def act(self, agent: str, name: str, arguments: Values) -> Outcome:
        robot = self.robots[agent]
        if name == "adopt":
            return DONE if robot.adopt(arguments["goal"]) else Outcome("refused", "it knows no such goal")
        if name == "start":
            return DONE if robot.start(arguments["plan"]) else Outcome("refused", "it knows no such plan")
        if name == "empty-bin":
            return DONE if self.garden.empty_bin(robot.body) else Outcome("refused", "the bin is out of reach")
        if arguments["to"] not in self.robots:
            return Outcome("refused", "there is no such robot")
        x, _, z = arguments["spot"]
        self.robots[arguments["to"]].body.inbox.append(garden.Message(arguments["text"], (round(x), round(z))))
        return DONE


if __name__ == "__main__":
    logging.getLogger().setLevel(logging.INFO)
    Bridge(GardenGame()).serve()
