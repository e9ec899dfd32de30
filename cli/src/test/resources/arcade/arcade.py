"""A side-view game in pixels, with menus and no layout. Usage: arcade.py PORT [BUG].

The title leads to options, to the level, or out. The level has a wall on the left, a platform to jump
through, and a pit on the right that kills. Some time after a death, a menu offers another life.
"""

import json
import socket
import sys
from typing import Any

Json = dict[str, Any]

BUG = sys.argv[2] if len(sys.argv) > 2 else ""
STEP = 0.1
FLOOR = -200.0
WALL = -100.0
PIT = 200.0
BUTTONS = {
    "title": ["Play", "Options", "Quit"],
    "options": ["Erase", "Back"],
    "pause": ["Resume"],
    "over": ["Retry"],
}


class Arcade:
    def __init__(self) -> None:
        self.time = 0.0
        self.screen = "title"
        self.since = 0.0
        self.name = ""
        self.lives = 0
        self.saves = 3
        self.held: set[str] = set()
        self.x, self.y, self.rise, self.facing = 0.0, FLOOR, 0.0, 1

    def show(self, screen: str) -> None:
        self.screen, self.since = screen, self.time

    def click(self, button: str) -> None:
        if button == "Erase":
            if self.saves == 0 and BUG == "erase":
                sys.exit(3)
            self.saves = max(0, self.saves - 1)
        if button in ("Play", "Retry"):
            self.lives += 1
            self.x, self.y, self.rise = 0.0, FLOOR, 0.0
        screens = {"Options": "options", "Erase": "options", "Back": "title", "Quit": "fade"}
        self.show(screens.get(button, "play"))

    def play(self, pressed: set[str]) -> None:
        way = ("right" in self.held) - ("left" in self.held)
        self.facing = way or self.facing
        self.x = max(self.x + 15 * way, -400 if BUG == "ghost" else WALL + 18)
        if "jump" in pressed and self.y == FLOOR:
            if BUG == "second-life" and self.lives > 1:
                sys.exit(3)
            self.rise = 400
        self.rise -= 100
        above = self.y >= FLOOR
        self.y += self.rise * STEP
        if above and self.y <= FLOOR and self.x < PIT:
            self.y, self.rise = FLOOR, 0
        if self.y < FLOOR - 150 and BUG != "bottomless":
            self.show("dying")

    def step(self, command: Json) -> None:
        self.time += STEP
        held = set(command.get("hold", {}))
        pressed, self.held = held - self.held, held
        if command["do"] == "click":
            self.click(command["widget"])
        elif command["do"] == "type":
            self.name = command["text"]
        elif "back" in pressed and self.screen == "title":
            sys.exit(0)
        elif "back" in pressed and self.screen in ("play", "pause"):
            self.show("pause" if self.screen == "play" else "play")
        elif self.screen == "play":
            self.play(pressed)
        elif self.screen == "dying" and self.time - self.since > 1.5:
            self.show("over")
        elif self.screen == "fade" and self.time - self.since > 1.5:
            if BUG == "save":
                print("OSError: cannot save", flush=True)
            sys.exit(1 if BUG == "quit" else 0)

    def widgets(self) -> list[Json]:
        widgets: list[Json] = [{"id": name, "text": name} for name in BUTTONS.get(self.screen, [])]
        if self.screen == "title":
            widgets.append({"id": "Name", "kind": "field", "text": self.name})
        texts = {
            "options": f"Error reports are off. Saves: {self.saves}",
            "over": "Over" if BUG == "text" else "Game over",
        }
        text = texts.get(self.screen, f"Time {self.time:.1f}" if self.in_level() else "Arcade")
        return [*widgets, {"id": "Note", "kind": "label", "text": text}]

    def in_level(self) -> bool:
        return self.screen not in ("title", "options", "fade")

    def report(self) -> Json:
        view: Json = {"outcome": "done"}
        if self.in_level():
            view |= {
                "position": [self.x, self.y, 0],
                "facing": [self.facing, 0, 0],
                "alive": self.screen in ("play", "pause"),
                "entities": [
                    {"id": "wall", "type": "block", "position": [WALL, FLOOR, 0], "size": [16, 160, 0]},
                    {"id": "ledge", "type": "block", "position": [60, FLOOR + 40, 0], "size": [80, 8, 0]},
                    {"id": "flag", "type": "flag", "position": [150, FLOOR, 0]},
                ],
            }
        return {
            "time": self.time,
            "scene": "level" if self.in_level() else "title",
            "phase": {"play": "playing", "dying": "lost"}.get(self.screen, "menu"),
            "agents": {"hero": view},
            "widgets": self.widgets(),
        }


def serve(link: socket.socket) -> None:
    game = Arcade()
    for line in link.makefile(encoding="utf-8"):
        request = json.loads(line)
        method = request["method"]
        result: Json = {}
        if method == "hello":
            result = {
                "version": 1,
                "game": "Arcade",
                "step": STEP,
                "capabilities": ["reset", "lock-step", "controls", "ui"],
                "controls": [{"name": name, "kind": "button"} for name in ("left", "right", "jump", "back")],
                "roles": {"block": ["solid"]},
            }
        elif method == "reset":
            game = Arcade()
        elif method == "describe":
            body = {"radius": 10, "height": 32, "sight": 1000, "reach": 30, "speed": 150}
            result = {"agents": ["hero"], "body": body, "space": "side", "yDown": True}
        else:
            if method == "step":
                game.step(request["params"]["commands"]["hero"])
            result = game.report()
        link.sendall(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}).encode() + b"\n")


with socket.create_server(("127.0.0.1", int(sys.argv[1]))) as server:
    while True:
        with server.accept()[0] as connection:
            serve(connection)
