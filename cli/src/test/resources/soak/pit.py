"""A side-view game with checkpoints. A pit lies before the flag, so an agent has to search for the jump."""

from __future__ import annotations

from collections.abc import Mapping

from iv4xr_bridge import Bridge, Description, Game, Hello, Values, View

STEP = 0.1
FLAG = 14.0
State = tuple[int, float, float, float, frozenset[str]]


class Pit(Game):
    def __init__(self) -> None:
        self.reset(0, {})

    def hello(self) -> Hello:
        return {
            "game": "Pit",
            "capabilities": ["reset", "lock-step", "controls", "checkpoints"],
            "step": STEP,
            "controls": [{"name": name, "kind": "button"} for name in ("left", "right", "x")],
        }

    def reset(self, seed: int, options: Values) -> None:
        self.restore_state((0, 0.0, 0.0, 0.0, frozenset()))

    def save_state(self) -> State:
        return (self.cycles, self.x, self.y, self.rise, self.held)

    def restore_state(self, state: State) -> None:
        self.cycles, self.x, self.y, self.rise, self.held = state

    def describe(self) -> Description:
        body = {"radius": 0.3, "height": 1, "sight": 30, "reach": 1, "speed": 5}
        return {"agents": ["me"], "space": "side", "body": body}

    def time(self) -> float:
        return self.cycles * STEP

    def hold_controls(self, agent: str, controls: Mapping[str, float]) -> None:
        self.held = frozenset(name for name, value in controls.items() if value)

    def is_grounded(self) -> bool:
        return self.y == 0 and not (4 < self.x < 6.5 or 9 < self.x < 11.5)

    def advance(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.cycles += 1
            if self.y >= 0:
                self.x = min(FLAG, max(0, self.x + 0.5 * (("right" in self.held) - ("left" in self.held))))
            self.rise = (0.75 if "x" in self.held else 0) if self.is_grounded() else self.rise - 0.25
            self.y = max(-3, self.y + self.rise)

    def view(self, agent: str) -> View | None:
        return {
            "position": [self.x, self.y, 0],
            "alive": self.y > -3,
            "grounded": self.is_grounded(),
            "properties": {"place": "at the flag" if self.x > FLAG - 2 else "on the way"},
            "entities": [{"id": "Flag", "type": "Flag", "position": [FLAG, 0, 0]}],
        }


if __name__ == "__main__":
    Bridge(Pit()).serve()
