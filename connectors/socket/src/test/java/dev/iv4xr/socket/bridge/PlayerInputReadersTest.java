package dev.iv4xr.socket.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The readers, on what only games with controls, widgets or flat scenes send. */
class PlayerInputReadersTest {
    private static final Body BODY = new Body(0.5, 2, 1.8, 10, 1, 1, 0.1);
    private static final String BODY_JSON = "'body': {'radius': 1, 'height': 2, 'sight': 9, 'reach': 1, 'speed': 4}";

    private static StrictJson json(String text) {
        return JsonLines.parse(ByteBuffer.wrap(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    private static Handshake hello(String capabilities) {
        return Handshake.read(json("{'version': 1, 'game': 'G', 'step': 0.1, 'capabilities': [" + capabilities + "]}"));
    }

    private static Observation view(String members) {
        return new ObservationReader(hello(""), BODY)
                .observation(json("{'agents': {'me': {" + members + "}}}"), "me", 0);
    }

    @Test
    void onlyAGameThatTakesInputMayHaveSeveralKindsOfLayoutOrNone() {
        assertThatThrownBy(() -> hello("'mesh', 'cells'")).hasMessageContaining("only one of");
        Offer offer = hello("'mesh', 'cells', 'pointer'").offer();
        assertThat(ArenaReader.read(json("{'agents': ['me']}"), offer, false, new AssumedBody().get())
                        .layout())
                .isEqualTo(Layout.NONE);
        assertThat(ArenaReader.read(
                                json("{'agents': ['me'], 'cells': {'size': 1}, " + BODY_JSON + "}"),
                                offer,
                                false,
                                new AssumedBody().get())
                        .layout())
                .isInstanceOf(Grid.class);
    }

    @Test
    void onlyAFlatSceneHasItsYDown() {
        Arena side = ArenaReader.read(
                json("{'agents': ['me'], 'space': 'side', 'yDown': true, 'notes': ['why']}"),
                Offer.NONE,
                false,
                new AssumedBody().get());
        assertThat(side.space()).isEqualTo(new Space(Space.Kind.SIDE, true));
        assertThat(side.notes()).containsExactly("why");
        assertThat(ArenaReader.read(
                                json("{'agents': ['me'], 'yDown': true}"), Offer.NONE, false, new AssumedBody().get())
                        .space())
                .isEqualTo(Space.THREE_D);
    }

    @Test
    void aCentrePlacesTheBox() {
        assertThat(view("'position': [0, 0, 0], 'entities': [], 'size': [2, 2, 2], 'centre': [5, 0, 0]")
                        .self()
                        .bounds())
                .isEqualTo(new Box(new Vec3(4, -1, -1), new Vec3(6, 1, 1)));
    }

    @Test
    void aFacingGetsLengthOneAndUselessValuesAreDropped() {
        assertThat(view("'position': [0, 0, 0], 'entities': [], 'facing': [0, 0, 4]")
                        .self()
                        .facing())
                .isEqualTo(new Vec3(0, 0, 1));
        Entity self = view("'position': [0, 0, 0], 'entities': [], 'facing': [0, 0, 0], 'velocity': [NaN, 0, 0]")
                .self();
        assertThat(self.facing()).isNull();
        assertThat(self.velocity()).isNull();
    }

    @Test
    void aClickWithoutAnOutcomeIsNotTakenForDone() {
        Command click = new Command.Click("start");
        assertThat(ObservationReader.outcome(json("{'agents': {}}"), "me", click, false))
                .isInstanceOf(Outcome.Unconfirmed.class);
        assertThatThrownBy(() -> ObservationReader.outcome(
                        json("{'agents': {'me': {'position': [0, 0, 0]}}}"), "me", click, true))
                .hasMessageContaining("outcome");
        assertThat(ObservationReader.outcome(json("{'agents': {}}"), "me", new Command.Input(Map.of()), false))
                .isEqualTo(Outcome.DONE);
    }

    @Test
    void aBareIdStandsForTheEntityOfTheLastViewThatListedAny() {
        ObservationReader reader = new ObservationReader(hello(""), BODY);
        Function<String, List<Entity>> listing = entities -> reader.observation(
                        json("{'agents': {'me': {'position': [0, 0, 0], 'entities': [" + entities + "]}}}"), "me", 0)
                .entities();
        List<Entity> first = listing.apply(
                "{'id': 'a', 'type': 'coin', 'position': [1, 0, 0]}, {'id': 'b', 'type': 'coin', 'position': [2, 0, 0]}");
        listing.apply("");

        assertThat(listing.apply("'b'")).containsExactly(first.get(1));
        assertThatThrownBy(() -> listing.apply("'a'"))
                .hasMessageContaining("the id of an entity that the agent's last view listed");
        assertThatThrownBy(() -> listing.apply("'b', 'b'")).hasMessageContaining("repeats");
    }
}
