package dev.iv4xr.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.iv4xr.engine.connector.Examiner;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The tests that every bridge must pass: those of a connector, and the checks of {@code iv4xr conform}. */
public abstract class BridgeContract extends ConnectorContract {
    /** A warning fails here too. To allow one, override this and filter {@link BridgeConformance#check}. */
    @TestFactory
    public Stream<DynamicTest> conforms() throws IOException {
        return BridgeConformance.check(fixture()).stream()
                .map(finding -> DynamicTest.dynamicTest(
                        finding.check(), () -> assertEquals(Examiner.Grade.PASSED, finding.grade(), finding.advice())));
    }
}
