package dev.iv4xr.labsim.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabServerTest {
    private static final String LEVEL = """
            button0,door0
            |w,w,w,w,w,w,w,w
            w,f:a^agent0,f:b^button0,f,f,f:d>w^door0,f,w
            w,f:cb#0000FF^blå,f:dhf,f:a^other,f:cs^screen,w,w,w
            w,w,w,w,w,w,w,w
            """;
    private static final String OBSERVE = command("DONOTHING", "agent0", "null");

    @TempDir
    Path folder;

    private final List<String> log = new CopyOnWriteArrayList<>();
    private LabServer server;
    private Thread serving;
    private Client client;

    private record Client(Socket socket, BufferedReader in) {
        void send(String request) throws IOException {
            socket.getOutputStream().write((request + "\r\n").getBytes(StandardCharsets.UTF_8));
        }

        StrictJson ask(String request) throws IOException {
            send(request);
            String reply = in.readLine();
            assertThat(reply).matches("\\p{ASCII}+");
            return JsonLines.parse(ByteBuffer.wrap(reply.getBytes(StandardCharsets.UTF_8)));
        }

        /** Replies come in order, so if the next one is START's, the request got none. */
        void expectSilence(String request) throws IOException {
            send(request);
            send("{\"cmd\":\"START\",\"arg\":null}");
            assertThat(in.readLine()).isEqualTo("true");
            assertThat(ask("{\"cmd\":\"PAUSE\",\"arg\":null}").bool()).isTrue();
        }
    }

    private static String command(String name, String target, String argument) {
        return "{\"cmd\":\"AGENTCOMMAND\",\"arg\":{\"cmd\":\"%s\",\"agentId\":\"agent0\",\"targetId\":\"%s\",\"arg\":%s}}"
                .formatted(name, target, argument);
    }

    private static String init(Object level) {
        return "{\"cmd\":\"INIT\",\"arg\":{\"level_path\":\"" + level + "\"}}";
    }

    private static StrictJson object(StrictJson observation, String name) {
        return observation.get("objects").list(Function.identity()).stream()
                .filter(thing -> thing.get("name").is(name))
                .findFirst()
                .orElseThrow();
    }

    private Client connect() throws IOException {
        Socket socket = new Socket(server.address().host(), server.address().port());
        socket.setSoTimeout(30_000);
        return new Client(
                socket, new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8)));
    }

    private StrictJson load() throws IOException {
        return client.ask(init(Files.writeString(folder.resolve("level.csv"), LEVEL)));
    }

    @BeforeEach
    void start() throws IOException {
        server = LabServer.listen(Address.FREE, 1, log::add);
        serving = new Thread(server::serve);
        serving.start();
        client = connect();
    }

    @AfterEach
    void stop() throws Exception {
        server.close();
        serving.join();
        client.socket.close();
    }

    @Test
    void anObservationHasTheMembersOfTheGame() throws IOException {
        int vertices = load().get("vertices").size();

        StrictJson seen = client.ask(OBSERVE);

        assertThat(seen.get("meta").names()).containsExactly("tick", "time", "gameover");
        assertThat(seen.get("agent").names())
                .containsExactly("id", "position", "velocity", "didNothing", "health", "score", "mood");
        assertThat(seen.get("navMeshIndices").list(index -> index.integer(0, vertices - 1)))
                .isNotEmpty()
                .isSorted();
        assertThat(object(seen, "button0")
                        .get("Interactable")
                        .get("timeSinceInteraction")
                        .number())
                .isGreaterThan(3.4e38);
        assertThat(object(seen, "blå").get("Colorized").get("colorCode").properties())
                .isEqualTo(Map.of("r", 0.0, "g", 0.0, "b", 1.0));
        assertThat(object(seen, "FireHazard(Clone)").has("FireHazard")).isTrue();
        assertThat(object(seen, "Agent other").get("colliders").size()).isZero();
    }

    @Test
    void allConnectionsShareOneWorldAndAPressShowsInItsOwnReply() throws IOException {
        load();
        Client other = connect();

        StrictJson pressed = other.ask(command("INTERACT", "button0", "null"));
        other.socket.close();
        StrictJson later = client.ask(OBSERVE);

        assertThat(object(pressed, "door0").get("Toggleable").get("isActive").bool())
                .isTrue();
        assertThat(object(later, "button0").get("Toggleable").get("isActive").bool())
                .isTrue();
        assertThat(later.get("meta").get("tick").number())
                .isGreaterThan(pressed.get("meta").get("tick").number());
    }

    @Test
    void aWalkGoesOnWithoutRequestsEvenAfterAPause() throws Exception {
        load();
        client.ask("{\"cmd\":\"PAUSE\",\"arg\":null}");

        StrictJson before = client.ask(
                command("MOVETOWARD", "agent0", "{\"object1\":{\"x\":3,\"y\":0,\"z\":1},\"object2\":false}"));
        Thread.sleep(400);

        assertThat(before.get("agent").get("position").get("x").number()).isEqualTo(1);
        assertThat(client.ask(OBSERVE).get("agent").get("position").get("x").number())
                .isBetween(2.68, 2.82);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{not json",
                "[]",
                "{'cmd':'UPDATE_ENVIRONMENT','arg':null}",
                "{'cmd':'init'}",
                "{'cmd':'AGENTCOMMAND','arg':{'cmd':'DONOTHING','agentId':'nobody'}}",
                "{'cmd':'AGENTCOMMAND','arg':{'cmd':'MOVETOWARD','agentId':'agent0','arg':null}}",
                "{'cmd':'AGENTCOMMAND','arg':{'cmd':'MOVETOWARD','agentId':'agent0','arg':{'object1':{'x':NaN}}}}"
            })
    void badInputGetsSilenceAndALineInTheLog(String request) throws IOException {
        load();

        client.expectSilence(request.replace('\'', '"'));

        assertThat(log).last().asString().startsWith("no reply: ");
        assertThat(client.ask(command("INTERACT", "nothing", "null")).has("agent"))
                .isTrue();
    }

    @Test
    void aMissingLevelGivesAnEmptyMeshAndThenSilence() throws IOException {
        load();

        assertThat(client.ask(init(folder.resolve("missing.csv")))
                        .get("indices")
                        .size())
                .isZero();
        client.expectSilence(OBSERVE);
    }

    @Test
    void aScreenshotIsWrittenOnlyToAPng() throws IOException {
        load();

        for (String name : List.of("shot.png", "level.csv")) {
            assertThat(client.ask("{\"cmd\":\"MAKE_SCREENSHOT\",\"arg\":\"" + folder.resolve(name) + "\"}")
                            .bool())
                    .isTrue();
        }

        BufferedImage picture = ImageIO.read(folder.resolve("shot.png").toFile());
        assertThat(picture.getWidth()).isEqualTo(2 * picture.getHeight());
        assertThat(folder.resolve("level.csv")).content(StandardCharsets.UTF_8).isEqualTo(LEVEL);
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "IV4XR_DATA", matches = ".+")
    void everyRequestOfTheOriginalClientGetsItsReply() throws IOException {
        Path data = Path.of(System.getenv("IV4XR_DATA")).toAbsolutePath();
        List<String> requests = Files.readString(data.resolve("lab-recruits-requests.jsonl"))
                .replace("/levels/", data + "/levels/demo/")
                .replace("shot.png", folder.resolve("shot.png").toString())
                .lines()
                .toList();

        assertThat(requests).hasSize(10);
        assertThat(client.ask(requests.get(0)).properties())
                .isEqualTo(Map.of("vertices", List.of(), "indices", List.of()));
        assertThat(client.ask(requests.get(1)).get("indices").size()).isPositive();
        client.expectSilence(requests.get(4));
        for (int acknowledged : List.of(2, 3, 5, 9)) {
            assertThat(client.ask(requests.get(acknowledged)).bool()).isTrue();
        }
        assertThat(folder.resolve("shot.png")).isNotEmptyFile();
        assertThat(client.ask(requests.get(6)).get("agent").get("didNothing").bool())
                .isTrue();
        assertThat(client.ask(requests.get(7)).get("agent").get("didNothing").bool())
                .isFalse();
        assertThat(object(client.ask(requests.get(8)), "button0")
                        .get("Toggleable")
                        .get("isActive")
                        .bool())
                .isTrue();
    }
}
