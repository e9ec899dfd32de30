package dev.iv4xr.engine.model;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Widget;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a player has before them, apart from the world itself. It leaves out texts, which change with every point scored.
 *
 * @param widgets the ids of the buttons and fields that can be used, sorted
 */
public record Screen(String scene, Phase phase, boolean alive, List<String> widgets) {
    /** The pseudo-property of the game that holds {@link #widgets} in a model's state. */
    public static final String WIDGETS = "(widgets)";

    /** Whether a game is played by a player's own input, so that its models include screens. */
    public static boolean matterIn(Offer offer) {
        return offer.takesInput() || offer.has(Capability.UI);
    }

    public static Screen of(Observation view) {
        return new Screen(
                view.scene(),
                view.phase(),
                view.alive(),
                view.widgets().stream()
                        .filter(widget -> widget.kind() != Widget.Kind.LABEL && widget.isActionable())
                        .map(Widget::id)
                        .sorted()
                        .toList());
    }

    /** That of a model's state, if it has one. */
    public static Optional<Screen> of(NavigableState state) {
        Map<String, Object> values =
                state.values().entities().getOrDefault(EntityProperty.GAME, Collections.emptyNavigableMap());
        return Stream.of(Phase.values())
                .filter(phase -> phase.label().equals(values.get("world.phase")))
                .findFirst()
                .flatMap(phase -> values.get(WIDGETS) instanceof List<?> ids
                        ? Optional.of(new Screen(
                                String.valueOf(values.get("world.scene")),
                                phase,
                                Objects.equals(values.get("agent.alive"), true),
                                ids.stream().map(String::valueOf).toList()))
                        : Optional.empty());
    }

    /** Whether the agent is in the game and free to move. */
    public static boolean isInPlay(Observation view) {
        return view.hasBody() && view.alive() && view.phase() == Phase.PLAYING;
    }

    /** As properties of the game in a model's state. */
    public Map<String, Object> values() {
        return Map.of("world.scene", scene, "world.phase", phase.label(), "agent.alive", alive, WIDGETS, widgets);
    }
}
