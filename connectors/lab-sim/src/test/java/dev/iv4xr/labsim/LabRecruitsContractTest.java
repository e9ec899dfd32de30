package dev.iv4xr.labsim;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.labrecruits.protocol.LabRecruitsConnector;
import dev.iv4xr.labsim.server.LabServer;
import dev.iv4xr.testkit.GameFixture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** The connector for the real game, against the simulator's server. That is why it is in this module. */
class LabRecruitsContractTest extends LabSimContractTest {
    private static LabServer server;

    @BeforeAll
    static void serve() {
        server = LabServer.listen(Address.FREE, 1, line -> {});
        // The threads for its clients inherit this, so they do not count as leaks of the connector.
        Thread thread = new Thread(server::serve);
        thread.setDaemon(true);
        thread.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Override
    protected GameFixture fixture() {
        // In real time, a slow agent keeps a late reply from carrying it far.
        return new GameFixture(new LabRecruitsConnector())
                .address(server.address())
                .option("level", level())
                .option("agent-speed", 0.05);
    }
}
