package dev.iv4xr.socket.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntitiesInViewTest {
    private static final String CART =
            "{'id': 'cart', 'type': 'cart', 'position': [1, 0, 0], 'size': [2, 1, 2], 'properties': {'load': 3},"
                    + " 'children': [{'id': 'ore', 'type': 'ore', 'position': [1, 1, 0]}]}";

    private final ObservationReader reader = new ObservationReader(
            Handshake.read(json("{'version': 1, 'game': 'G', 'step': 0.1, 'capabilities': []}")),
            new Body(0.5, 2, 1.8, 10, 1, 1, 0.1));

    private static StrictJson json(String text) {
        return JsonLines.parse(ByteBuffer.wrap(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    private static String coin(String id) {
        return "{'id': '" + id + "', 'type': 'coin', 'position': [5, 0, 0]}";
    }

    private List<Entity> view(String members) {
        return reader.observation(json("{'agents': {'me': {'position': [0, 0, 0], " + members + "}}}"), "me", 0)
                .entities();
    }

    @Test
    void aMoveGivesWhatTheWholeEntityWouldHave() {
        view("'entities': [" + CART + "]");
        view("'moved': ['cart', 0.1, 0.7, 1e6]");
        List<Entity> moved = view("'moved': ['cart', 3, 0, 4]");

        assertThat(moved)
                .isEqualTo(view("'entities': ["
                        + CART.replace("[1, 0, 0]", "[3, 0, 4]").replace("[1, 1, 0]", "[3, 1, 4]") + "]"));
    }

    @Test
    void whatIsNotNamedStaysInViewUnlessItIsGone() {
        view("'entities': [" + String.join(",", coin("a"), coin("b"), coin("c")) + "]");

        assertThat(view("'changed': []")).map(Entity::id).containsExactly("a", "b", "c");
        assertThat(view("'left': ['a'], 'gone': ['b'], 'changed': [" + coin("d") + "]"))
                .map(Entity::id)
                .containsExactly("c", "d");
        assertThat(view("'entities': ['d']")).map(Entity::id).containsExactly("d");
    }

    @Test
    void changesAfterAnEmptyViewBringNothingBack() {
        view("'entities': [" + coin("a") + "]");
        view("'entities': []");

        assertThat(view("'changed': []")).isEmpty();
        assertThat(view("'changed': [" + coin("b") + "]")).map(Entity::id).containsExactly("b");
    }

    @Test
    void changesThatFitNoEarlierViewAreRefused() {
        assertThatThrownBy(() -> view("'changed': []")).hasMessageContaining("must list all entities");
        view("'entities': [" + coin("a") + "]");

        assertThatThrownBy(() -> view("'moved': ['b', 1, 2, 3]"))
                .hasMessageContaining("moved[0] must be the id of an entity that is in");
        assertThatThrownBy(() -> view("'left': ['b']")).hasMessageContaining("left[0] must be the id");
        assertThatThrownBy(() -> view("'moved': ['a', 1, 2]")).hasMessageContaining("an id, x, y and z");
        assertThatThrownBy(() -> view("'entities': [], 'left': ['a']"))
                .hasMessageContaining("none of changed, moved and left");
    }
}
