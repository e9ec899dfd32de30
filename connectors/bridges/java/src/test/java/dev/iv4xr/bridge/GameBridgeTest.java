package dev.iv4xr.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameBridgeTest {
    private static LoopThread start(ClickRoom room) {
        return LoopThread.start(room, room::loop);
    }

    private static LoopThread room() {
        return start(new ClickRoom(GameInfo.LayoutKind.GRAPH, false));
    }

    @Test
    void widgetsAreGuardedAndThePointerArrives() {
        try (LoopThread game = room();
                GameDriver driver = game.fixture().option("note", "old").start()) {
            assertThat(driver.view().widgets().get(0).text()).isEqualTo("old");
            assertThat(driver.click("off")).isEqualTo(new Outcome.Refused("it is disabled"));
            assertThat(driver.click("under")).isEqualTo(new Outcome.Refused("it is covered"));
            assertThat(driver.step(new Command.Type("x", "title"))).isEqualTo(new Outcome.Refused("it takes no text"));
            assertThat(driver.step(new Command.Type("Zoë\n", "note"))).isEqualTo(Outcome.DONE);
            assertThat(driver.view().widgets().get(0).text()).isEqualTo("Zoë\n");
            assertThat(driver.step(new Command.ClickAt(new Vec3(1, 0, 2), true, false)))
                    .isEqualTo(new Outcome.Unconfirmed("[1.0, 0.0, 2.0] true"));
        }
    }

    @Test
    void anExceptionFailsTheTestWithItsTraceAndTheGameGoesOn() {
        try (LoopThread game = room()) {
            GameFixture fixture = game.fixture();
            try (GameDriver driver = fixture.start()) {
                game.bridge().log("before");
                assertThatThrownBy(() -> driver.click("title")).hasMessageContaining("the title is broken");
            }
            assertThat(fixture.log()).startsWith("before").anyMatch(line -> line.contains("ClickRoom.click"));
            try (GameDriver next = game.fixture().start()) {
                assertThat(next.use("lamp")).isEqualTo(Outcome.DONE);
            }
        }
    }

    @Test
    void aPositionThatIsNotANumberReachesTheRunner() {
        ClickRoom lost = new ClickRoom(GameInfo.LayoutKind.GRAPH, false) {
            @Override
            public AgentView view(String agent) {
                return new AgentView(new Point(Double.NaN, 0, 0), List.of());
            }
        };
        try (LoopThread game = start(lost);
                GameDriver driver = game.fixture().start()) {
            assertThat(driver.position().isFinite()).isFalse();
        }
    }

    @Test
    void aRealTimeGameRunsOnBetweenSteps() {
        try (LoopThread game = start(new ClickRoom(GameInfo.LayoutKind.GRAPH, true));
                GameDriver driver = game.fixture().start()) {
            assertThat(driver.offer().has(Capability.LOCK_STEP)).isFalse();
            driver.step(new Command.Move(new Vec3(1, 0, 0)));
            while (driver.observe().self().position().x() < 1) {
                Thread.yield();
            }
            assertThat(driver.position().x()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
   {} {}                                                                                    | -32700
   []                                                                                       | -32600
   {'id': 1, 'method': 'dance'}                                                             | -32601
   {'id': 1, 'method': 'observe'}                                                           | -32602
   {'id': 1, 'method': 'reset', 'params': {'seed': 1, 'options': {}}}                       | -32602
   {'id': 1, 'method': 'step', 'params': {'commands': {'me': {'do': 'fly'}}, 'seconds': 1}} | -32602
   {'id': 1, 'method': 'census', 'params': {}}                                              | -32000
   """)
    void aBadRequestIsAnsweredAndTheConnectionLivesOn(String line, int code) throws IOException {
        try (LoopThread game = room();
                Socket socket = new Socket("127.0.0.1", game.bridge().port())) {
            String lines = line + "\n\n{'method': 'hello'}\n{'id': 2, 'method': 'hello'}\n";
            socket.getOutputStream().write(lines.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
            List<String> replies = new BufferedReader(
                            new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .lines()
                    .filter(reply -> !reply.contains("\"log\""))
                    .limit(2)
                    .toList();
            assertThat(replies.get(0)).contains("\"code\":" + code);
            assertThat(replies.get(1)).contains("\"id\":2", "\"game\":\"Room\"");
        }
    }
}
