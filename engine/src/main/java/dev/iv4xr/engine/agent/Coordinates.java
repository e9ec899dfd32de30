package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A position as a user writes it: in the editor's coordinates, perhaps without a height. What it means depends on the
 * scene that the agent is in.
 */
public record Coordinates(List<Double> numbers) {

    /** The point in the agent's scene. A missing height is that of the ground there, or else the agent's own. */
    public Vec3 point(GoalScope scope) {
        Space space = scope.space();
        double x = numbers.get(0);
        if (numbers.size() == 3 && !space.isFlat()) {
            return new Vec3(x, numbers.get(1), numbers.get(2));
        }
        if (numbers.size() == 1 && space.kind() == Space.Kind.SIDE) {
            return new Vec3(x, scope.belief().position().y(), 0);
        }
        if (numbers.size() == 2 || (numbers.size() == 3 && numbers.get(2) == 0)) {
            Vec3 point = space.fromEditor(x, numbers.get(1));
            return space.isFlat() ? point : onGround(point, scope);
        }
        if (numbers.size() == 3 && space.kind() == Space.Kind.TOP_DOWN && numbers.get(1) == 0) {
            return new Vec3(x, 0, numbers.get(2));
        }
        throw new TestHaltException(scope.failure(
                        Failure.Kind.CHECK,
                        this + " is no position in this " + space.kind().label() + " scene; write "
                                + (space.isFlat() ? "[x, y]" : "[x, y, z] or [x, z]"))
                .asUnanswered());
    }

    private Vec3 onGround(Vec3 point, GoalScope scope) {
        List<Vec3> levels = scope.groundMap().groundUnder(point);
        if (levels.size() > 1 && scope.evidence().passesTest()) {
            throw new TestHaltException(scope.failure(
                    Failure.Kind.INCONCLUSIVE,
                    "there is ground on several levels at " + this + "; give the height too"));
        }
        return levels.isEmpty() ? point.plus(0, scope.belief().position().y(), 0) : levels.get(0);
    }

    @Override
    public String toString() {
        return numbers.stream().map(Numbers::text).collect(Collectors.joining(", ", "(", ")"));
    }
}
