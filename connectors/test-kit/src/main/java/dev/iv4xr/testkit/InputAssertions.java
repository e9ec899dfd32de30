package dev.iv4xr.testkit;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Vec3;

/** The rules for a player's input: controls and widgets. */
final class InputAssertions {
    private static final int HELD_CYCLES = 3;
    private static final int BRAKING_CYCLES = 10;

    private InputAssertions() {}

    static void assertMovesUntilLetGo(GameDriver driver, String control) {
        double precision = driver.session().arena().body().precision();
        Vec3 start = driver.position();
        double time = driver.view().time();
        for (int i = 0; i < HELD_CYCLES; i++) {
            driver.press(control);
        }
        assertTrue(driver.view().time() > time, "an input must let time pass");
        assertTrue(
                driver.position().flatDistanceTo(start) > precision,
                "holding '" + control + "' did not move the agent");
        driver.idle(BRAKING_CYCLES);
        Vec3 resting = driver.position();
        driver.idle(HELD_CYCLES);
        assertTrue(
                driver.position().flatDistanceTo(resting) <= precision,
                "the agent moved on while idle; any other command lets go of all controls");
    }

    static void assertUnknownWidgetIsRefused(GameDriver driver) {
        assertInstanceOf(
                Outcome.Refused.class,
                driver.click("no-such-widget"),
                "a test could pass without having clicked anything");
        assertInstanceOf(
                Outcome.Refused.class,
                driver.step(new Command.Type("x", "no-such-widget")),
                "a test could pass without having typed anything");
    }
}
