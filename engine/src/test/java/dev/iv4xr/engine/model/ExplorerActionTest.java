package dev.iv4xr.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExplorerActionTest {
    private static final Vec3 POINT = new Vec3(1, 0, 2);

    private static String told(ExplorerAction action) {
        return action.label() + " / " + action.entity() + (action.interacts() ? " / interacts" : "");
    }

    @Test
    void eachHasALabelAndPerhapsAnEntityAndOnlySomeInteract() {
        Stream<ExplorerAction> actions = Stream.of(
                new ExplorerAction.Use("a"),
                new ExplorerAction.Act("kick", new TreeMap<>(Map.of("entity", "a", "force", 2))),
                new ExplorerAction.Act("shout", new TreeMap<>()),
                new ExplorerAction.Derived("greet", "a"),
                new ExplorerAction.Derived("dance", null),
                new ExplorerAction.GoTo(POINT, 1, Space.THREE_D),
                new ExplorerAction.Push("A"),
                new ExplorerAction.PushAt(POINT, Space.THREE_D),
                new ExplorerAction.Look("A"),
                new ExplorerAction.Explore(),
                new ExplorerAction.Wait(3));

        assertThat(actions.map(ExplorerActionTest::told))
                .containsExactly(
                        "interact a / a / interacts",
                        "act kick a 2 / a / interacts",
                        "act shout / null / interacts",
                        "greet for a / a / interacts",
                        "dance / null / interacts",
                        "go-to (1, 0, 2) / null",
                        "push A / A",
                        "push (1, 0, 2) / null",
                        "observe A / A",
                        "explore / null",
                        "wait / null");
    }

    @Test
    void aWalkIsAsPreciseAsTheBodyAllowsInNumbersThatReadBack() {
        Body wide = new Body(0.25, 2, 1, 9, 1, 1, 0.01);
        Body clumsy = new Body(0.25, 2, 1, 9, 1, 1, 0.25);

        assertThat(ExplorerAction.GoTo.of(POINT.plus(0.0001, 0, 0), wide, Space.THREE_D))
                .isEqualTo(new ExplorerAction.GoTo(POINT, 0.13, Space.THREE_D));
        assertThat(ExplorerAction.GoTo.of(POINT, clumsy, Space.THREE_D).within())
                .isEqualTo(0.5);
    }
}
