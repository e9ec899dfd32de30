"""Connects Vault to iv4xr. A real game needs one kind of navigation and of clock; this one shows them all."""

from __future__ import annotations

import argparse
import logging
import struct
import time
import zlib

import vault
from iv4xr_bridge import DONE, Bridge, Capability, Description, Entity, Game, Hello, Outcome, Point, Values, View

_FRAME_SECONDS = 0.01
_PIXELS = 16
_SIZES: dict[str, Point] = {"door": [1, 2, 1], "spikes": [1, 0.3, 1], "key": [0.3, 0.3, 0.3], "gem": [0.3, 0.3, 0.3]}


class VaultGame(Game):
    def __init__(self, navigation: Capability, lock_step: bool) -> None:
        self.vault = vault.Vault()
        self._navigation = navigation
        self._lock_step = lock_step

    def hello(self) -> Hello:
        capabilities: list[Capability] = ["reset", "screenshot", self._navigation]
        if self._lock_step:
            capabilities.append("lock-step")
        return {
            "game": "Vault",
            "capabilities": capabilities,
            "step": 0.1,
            "options": [{"name": "map", "type": "text", "default": vault.MAP, "description": "The level, as text."}],
            "actions": [{"name": "teleport", "parameters": [{"name": "to", "type": "position"}]}],
            "roles": {"key": ["usable"], "gem": ["usable"], "spikes": ["hazard"], "door": ["usable", "solid"]},
        }

    def reset(self, seed: int, options: Values) -> None:
        self.vault = vault.Vault(options["map"], seed)

    def describe(self) -> Description:
        description: Description = {
            "agents": list(self.vault.heroes),
            "body": {
                "radius": vault.RADIUS,
                "height": 1.8,
                "sight": vault.SIGHT,
                "reach": vault.REACH,
                "speed": vault.SPEED,
            },
        }
        floor = self.vault.floor
        if self._navigation == "mesh":
            corners = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
            description["mesh"] = {
                "vertices": [[x + dx, 0, z + dz] for x, z in floor for dx, dz in corners],
                "triangles": [[i, i + k, i + k + 1] for i in range(0, 4 * len(floor), 4) for k in (1, 2)],
            }
        elif self._navigation == "graph":
            index = {cell: i for i, cell in enumerate(floor)}
            description["graph"] = {
                "nodes": [[x, 0, z] for x, z in floor],
                "edges": [[index[x, z], index[to]] for x, z in floor for to in ((x + 1, z), (x, z + 1)) if to in index],
            }
        else:
            description["cells"] = {"size": 1, "diagonal": True}
        return description

    def time(self) -> float:
        return self.vault.time

    def world(self) -> Values:
        return {"gemsLeft": sum(item.kind == "gem" and not item.taken for item in self.vault.items.values())}

    def view(self, agent: str) -> View:
        hero = self.vault.heroes[agent]
        seen = [item for item in self.vault.items.values() if self.vault.sees(hero, item.cell)]
        view: View = {
            "position": [hero.x, 0, hero.z],
            "alive": hero.health > 0,
            "properties": {"health": hero.health, "score": hero.score, "keys": hero.keys},
            "entities": [_entity(item) for item in seen if not item.taken],
            "gone": [item.name for item in seen if item.taken],
        }
        if self._navigation == "cells":
            span = range(-int(vault.SIGHT), int(vault.SIGHT) + 1)
            near = [(hero.cell[0] + dx, hero.cell[1] + dz) for dx in span for dz in span]
            cells = [cell for cell in near if self.vault.sees(hero, cell)]
            view["cells"] = {
                "open": [(x, 0, z) for x, z in cells if self.vault.is_floor((x, z))],
                "blocked": [(x, 0, z) for x, z in cells if not self.vault.is_floor((x, z))],
            }
        return view

    def advance(self, seconds: float) -> None:
        self.vault.advance(seconds)

    def walk(self, agent: str, to: Point | None) -> None:
        self.vault.heroes[agent].aim = None if to is None else (to[0], to[2])

    def use(self, agent: str, entity: str) -> Outcome:
        hindrance = self.vault.use(self.vault.heroes[agent], entity)
        return DONE if hindrance is None else Outcome("refused", hindrance)

    def act(self, agent: str, name: str, arguments: Values) -> Outcome:
        x, z = round(arguments["to"][0]), round(arguments["to"][2])
        if not self.vault.is_floor((x, z)):
            return Outcome("refused", "there is no floor there")
        hero = self.vault.heroes[agent]
        hero.x, hero.z = x, z
        return DONE

    def screenshot(self, agent: str) -> bytes:
        greys = {cell: 220 for cell in self.vault.floor}
        greys.update({cell: 140 for cell, item in self.vault.items.items() if not item.taken and not item.is_open})
        greys[self.vault.heroes[agent].cell] = 255
        width, height = (_PIXELS * (2 + max(axis)) for axis in zip(*greys))
        return _png([bytes(greys.get((x // _PIXELS, y // _PIXELS), 40) for x in range(width)) for y in range(height)])


def _entity(item: vault.Item) -> Entity:
    x, z = item.cell
    entity: Entity = {"id": item.name, "type": item.kind, "position": [x, 0, z], "size": _SIZES[item.kind]}
    if item.kind == "gem":
        entity["properties"] = {"value": item.value}
    elif item.kind == "door":
        entity["properties"] = {"isOpen": item.is_open}
        if item.is_open:
            entity["roles"] = []
    return entity


def _png(rows: list[bytes]) -> bytes:
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 0, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help="the default is $IV4XR_PORT, or else 8054; 0 picks a free one")
    parser.add_argument("--navigation", choices=["mesh", "graph", "cells"], default="mesh")
    parser.add_argument("--real-time", action="store_true", help="run on the wall clock, not in lock-step")
    flags = parser.parse_args()
    logging.getLogger().setLevel(logging.INFO)
    game = VaultGame(flags.navigation, not flags.real_time)
    bridge = Bridge(game, flags.port)
    print(f"Vault is listening on 127.0.0.1:{bridge.port}", flush=True)
    if not flags.real_time:
        bridge.serve()
    last = time.monotonic()
    while True:
        bridge.poll(_FRAME_SECONDS)
        now = time.monotonic()
        game.advance(now - last)
        last = now


if __name__ == "__main__":
    main()
