package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.failure;
import static dev.iv4xr.engine.solver.SolverTestSupport.reach;

import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Role;
import java.util.Map;
import java.util.function.Consumer;

/** Sets up a game in one corridor, with X to reach. */
abstract class CorridorGameFixture {
    DoorGame game;

    void hall(String row, String wiring) {
        String wall = "#".repeat(row.length() + 2);
        game = new DoorGame(wall + "\n#" + row + "#\n" + wall, wiring);
    }

    void onUse(Consumer<String> effect) {
        game.onUse = id -> {
            effect.accept(id);
            return Outcome.DONE;
        };
    }

    void lock(String id) {
        game.put(id, "door", game.things.get(id).position(), Map.of("isOpen", false), Role.SOLID, Role.USABLE);
    }

    void stateless(String ids) {
        for (String id : ids.split("")) {
            game.put(id, "button", game.things.get(id).position(), Map.of(), Role.USABLE);
        }
    }

    void pickUpOnTouch(String id, Runnable effect) {
        game.eachCycle = () -> {
            if (game.things.containsKey(id) && game.things.get(id).position().distanceTo(game.feet) < 0.3) {
                game.remove(id);
                effect.run();
            }
        };
    }

    String verdict() {
        return failure(game.play(reach("X"), 3000));
    }
}
