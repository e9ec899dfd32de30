package dev.iv4xr.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.iv4xr.engine.conformance.CensusChecks;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.WholeNumbers;
import dev.iv4xr.engine.world.Widget;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;

/** The rules of the connector API that its types cannot enforce. */
final class ConnectorApiAssertions {
    private static final Map<Capability, Class<? extends Layout>> LAYOUTS = Map.of(
            Capability.NAVIGATION_MESH, Mesh.class,
            Capability.NAVIGATION_GRAPH, Graph.class,
            Capability.NAVIGATION_CELLS, Grid.class);

    private ConnectorApiAssertions() {}

    static void assertValidOffer(Offer offer) {
        assertValidParameters(offer.options());
        assertUnique(offer.actions().stream().map(ActionType::name).toList(), "action");
        offer.actions().forEach(action -> assertValidParameters(action.parameters()));
        assertUnique(offer.controls().stream().map(Control::name).toList(), "control");
        assertTrue(
                offer.controls().isEmpty() || offer.has(Capability.CONTROLS),
                "controls need the capability 'controls'");
        assertTrue(offer.ticks() >= 1, "a cycle has at least one tick");
        assertTrue(
                offer.takesInput()
                        || LAYOUTS.keySet().stream().filter(offer::has).count() <= 1,
                "declare only one of the capabilities mesh, graph and cells");
    }

    static void assertValidParameters(List<Parameter> parameters) {
        assertUnique(parameters.stream().map(Parameter::name).toList(), "parameter");
        for (Parameter parameter : parameters) {
            Object value = parameter.fallback();
            assertTrue(
                    value == null || fits(parameter.type(), value),
                    "the default of '" + parameter.name() + "' must be of the class that Parameter.Type."
                            + parameter.type() + " names");
        }
    }

    private static boolean fits(Parameter.Type type, Object value) {
        return switch (type) {
            case TEXT -> value instanceof String;
            case NUMBER ->
                value instanceof Number number && WholeNumbers.canonical(number).equals(number);
            case POSITIVE_NUMBER -> value instanceof Double number && number > 0;
            case BOOLEAN -> value instanceof Boolean;
            case DURATION -> value instanceof Duration time && time.compareTo(Duration.ZERO) > 0;
            // A bridge declares a default path as text, since it is a path on the game's machine.
            case PATH, PROGRAM -> value instanceof Path || value instanceof String;
            case POSITION -> value instanceof Vec3;
            case TEXT_MAP, PATH_MAP -> value instanceof Map;
        };
    }

    static void assertLayoutMatches(Offer offer, Layout layout, Observation first) {
        // A menu has no layout, and a game that takes a player's input may have any that it declares, or none.
        if (layout.equals(Layout.NONE) && (offer.takesInput() || !first.hasBody() || first.phase() != Phase.PLAYING)) {
            return;
        }
        if (offer.takesInput()) {
            assertTrue(
                    LAYOUTS.entrySet().stream()
                            .anyMatch(kind ->
                                    offer.has(kind.getKey()) && kind.getValue().isInstance(layout)),
                    "the layout's kind must be among the capabilities");
            return;
        }
        LAYOUTS.forEach((capability, type) -> {
            if (offer.has(capability)) {
                String problem = "the capability '" + capability.label() + "' needs a " + type.getSimpleName();
                assertInstanceOf(type, layout, problem + " as the layout");
                assertFalse(isEmpty(layout, first), problem + " that is not empty");
            }
        });
    }

    private static boolean isEmpty(Layout layout, Observation first) {
        if (layout instanceof Mesh mesh) {
            return mesh.triangles() == 0;
        }
        return layout instanceof Graph graph
                ? graph.nodes().isEmpty()
                : first.cells().kinds().isEmpty();
    }

    static void assertValidView(GameDriver driver) {
        Observation view = driver.view();
        assertEquals(driver.agent(), view.self().id(), "the id of 'self' must be the agent's");
        List<Entity> all = Stream.concat(Stream.of(view.self()), driver.entities().stream())
                .toList();
        assertUnique(all.stream().map(Entity::id).toList(), "entity");
        assertUnique(
                Stream.concat(
                                all.stream().map(Entity::id),
                                view.widgets().stream().map(Widget::id))
                        .toList(),
                "entity or widget");
        assertTrue(view.widgets().isEmpty() || driver.offer().has(Capability.UI), "widgets need the capability 'ui'");
        assertTrue(view.xr() == null || driver.offer().has(Capability.XR), "'xr' in a view needs the capability 'xr'");
        Space space = driver.session().arena().space();
        assertTrue(isPlain(view.world()), "'world' may hold only booleans, numbers, strings, lists and maps");
        for (Entity entity : all) {
            assertTrue(entity.position().isFinite(), "the position of '" + entity.id() + "' must be finite");
            assertTrue(
                    space.contains(entity.position()),
                    "'" + entity.id() + "' at " + entity.position() + " is not in the plane of a "
                            + space.kind().label() + " scene");
            assertTrue(
                    isPlain(entity.properties()),
                    "the properties of '" + entity.id() + "' may hold only booleans, numbers, strings, lists and maps");
        }
    }

    static void assertCensusHoldsView(GameDriver driver) {
        Observation before = driver.observe();
        List<Entity> all = driver.session().census(null);
        new CensusChecks(driver.session())
                .holdsView(before, all, driver.observe())
                .ifPresent(Assertions::fail);
    }

    private static boolean isPlain(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.values().stream().allMatch(ConnectorApiAssertions::isPlain);
        }
        if (value instanceof List<?> list) {
            return list.stream().allMatch(ConnectorApiAssertions::isPlain);
        }
        return value instanceof Boolean || value instanceof Number || value instanceof String;
    }

    static void assertUnique(List<String> names, String kind) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            assertFalse(name.isBlank(), "each " + kind + " needs a name");
            assertTrue(seen.add(name), "more than one " + kind + " is called '" + name + "'");
        }
    }
}
