package dev.iv4xr.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.iv4xr.engine.conformance.CheckedViews;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Observation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that a search relies on: checkpoints, and steps of several cycles. */
final class SearchAssertions {
    private static final int CYCLES = 4;

    /** Back and forth, with each moment twice. */
    private static final List<Integer> RESTORES = List.of(0, 3, 1, 1, 2, 0, 3, 2);

    private SearchAssertions() {}

    /** @param change alters the world in some other way than by the motion */
    static void assertRestores(GameDriver driver, Command motion, Runnable change) {
        Session session = driver.session();
        List<String> checkpoints = new ArrayList<>();
        List<Observation> views = new ArrayList<>(List.of(driver.observe()));
        for (int i = 0; i < CYCLES; i++) {
            checkpoints.add(session.save());
            driver.step(motion);
            views.add(driver.view());
        }
        ConnectorApiAssertions.assertUnique(checkpoints, "checkpoint");
        change.run();
        session.forget(List.of(session.save()));
        for (int moment : RESTORES) {
            session.restore(checkpoints.get(moment));
            assertSameView(views.get(moment), driver.observe(), "at a save and after its restore");
            for (int i = moment; i < CYCLES; i++) {
                driver.step(motion);
                assertSameView(views.get(i + 1), driver.view(), "in the play after a save and after its restore");
            }
        }
        session.forget(checkpoints);
        driver.idle(1);
    }

    /** @param restart takes the driver back to where it is now */
    static void assertLongStepEqualsSingleOnes(GameDriver driver, Command command, Runnable restart) {
        Set<String> gone = new HashSet<>();
        for (int i = 0; i < CYCLES; i++) {
            driver.step(command);
            gone.addAll(driver.view().gone());
        }
        Observation expected = driver.view();
        expected.entities().forEach(entity -> gone.remove(entity.id()));
        restart.run();
        driver.step(command, CYCLES);
        assertSameView(
                CheckedViews.withoutEstimates(expected),
                CheckedViews.withoutEstimates(driver.view()),
                "after a step of several cycles and after single ones");
        assertTrue(driver.view().gone().containsAll(gone), "'gone' must cover all the cycles of a step");
    }

    private static void assertSameView(Observation expected, Observation actual, String when) {
        assertEquals(expected.time(), actual.time(), CheckedViews.TIME_TOLERANCE, "the time differs " + when);
        assertEquals(comparable(expected), comparable(actual), "the view differs " + when);
    }

    /** A game may tell only once of cells and of what has gone, so those are left out. */
    private static List<@Nullable Object> comparable(Observation view) {
        return Arrays.asList(
                view.self(),
                view.alive(),
                view.grounded(),
                view.hasBody(),
                view.world(),
                view.entities(),
                view.scene(),
                view.phase(),
                view.widgets());
    }
}
