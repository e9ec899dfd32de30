package dev.iv4xr.engine.belief;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BeliefTest {
    private static Entity entity(String id, double value, Entity... children) {
        return new Entity(
                id, "thing", Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(), Map.of("v", value), List.of(children));
    }

    private static Observation seeing(Set<String> gone, Entity... entities) {
        return new Observation(0, entity("me", 0), true, Map.of(), List.of(entities), gone);
    }

    private static Observation seeing(Entity... entities) {
        return seeing(Set.of(), entities);
    }

    @Test
    void aChangeKeepsTheStateBeforeItAndItsCycle() {
        Belief belief = new Belief(seeing(entity("a", 1)));
        belief.merge(seeing(entity("a", 2)));
        assertThat(belief.entityBefore("a")).isEqualTo(entity("a", 1));
        assertThat(belief.changed()).containsExactly(entity("a", 2));
        belief.merge(seeing(entity("a", 2)));
        assertThat(belief.memory("a"))
                .extracting(EntityMemory::previous, EntityMemory::changedAt, EntityMemory::seenAt)
                .containsExactly(entity("a", 1), 1L, 2L);
        assertThat(belief.entityBefore("a")).isEqualTo(entity("a", 2));
        assertThat(belief.changed()).isEmpty();
    }

    @Test
    void whatIsOutOfSightIsRememberedButGoesStaleWithAnInteraction() {
        Belief belief = new Belief(seeing(entity("a", 1)));
        belief.merge(seeing(entity("b", 1)));
        assertThat(List.of(belief.knows("a"), belief.sees("a"), belief.seenSinceInteraction("a")))
                .containsExactly(true, false, true);
        belief.noteInteraction();
        assertThat(List.of(belief.seenSinceInteraction("a"), belief.seenSinceInteraction("b")))
                .containsExactly(false, true);
    }

    @Test
    void anEntityThatIsGoneLeavesWithItsChildren() {
        Belief belief = new Belief(seeing(entity("chest", 1, entity("coin", 1)), entity("b", 1)));
        belief.merge(seeing(Set.of("chest")));
        assertThat(belief.entities()).extracting(Entity::id).containsExactly("b");
        assertThat(belief.removed()).containsExactly("chest", "coin");
        assertThat(belief.describeUnknown("chest")).isEqualTo("'chest' is gone");
        assertThat(belief.everSaw("coin")).isTrue();
    }

    @Test
    void aChildLeavesWhenItsParentIsSeenWithoutItUnlessItMoved() {
        Belief belief = new Belief(seeing(entity("chest", 1, entity("coin", 1), entity("key", 1))));
        belief.merge(seeing(entity("chest", 1), entity("bag", 1, entity("key", 1))));
        assertThat(belief.entities()).extracting(Entity::id).containsExactlyInAnyOrder("chest", "bag", "key");
    }

    @Test
    void inTheFirstCycleThePastIsThePresent() {
        Observation first = seeing(entity("a", 1));
        Belief belief = new Belief(first);

        assertThat(belief.cycle()).isZero();
        assertThat(belief.before()).isSameAs(belief.now()).isSameAs(first);
        assertThat(belief.entityBefore("a")).isEqualTo(entity("a", 1));
        assertThat(belief.position()).isEqualTo(Vec3.ZERO);
    }

    @Test
    void whatIsNewInALaterCycleHasNoPast() {
        Observation first = seeing();
        Belief belief = new Belief(first);
        belief.merge(seeing(entity("a", 1)));
        belief.noteInteraction();

        assertThat(belief.before()).isSameAs(first);
        assertThat(List.of(belief.cycle(), belief.interactedAt())).containsOnly(1L);
        assertThat(belief.sees("a")).isTrue();
        assertThat(belief.entity("a")).isEqualTo(entity("a", 1));
        assertThat(belief.entityBefore("a")).isNull();
    }

    @Test
    void ofWhatWasNeverSeenItKnowsOnlyTheNearestIds() {
        Belief belief = new Belief(seeing());
        assertThat(belief.describeUnknown("dor")).isEqualTo("'dor' was never seen (nor was anything else)");
        belief.merge(
                seeing(Set.of("dor"), entity("window", 1), entity("door2", 1), entity("door1", 1), entity("door", 1)));

        assertThat(belief.describeUnknown("dor"))
                .isEqualTo("'dor' was never seen (nearest ids seen: door, door1, door2)");
        assertThat(List.of(belief.knows("dor"), belief.everSaw("dor"), belief.sees("dor")))
                .containsOnly(false);
        assertThat(belief.entity("dor")).isNull();
        assertThat(belief.entityBefore("dor")).isNull();
    }

    @Test
    void whatComesBackIsGoneNoLonger() {
        Belief belief = new Belief(seeing(entity("a", 1), entity("b", 1)));
        belief.merge(seeing(Set.of("a", "b")));
        belief.merge(seeing(entity("a", 1)));

        assertThat(belief.gone()).containsExactly("b");
        assertThat(belief.removed()).isEmpty();
    }

    @Test
    void typesAndPropertyNamesOutlastTheirEntities() {
        Entity door = new Entity(
                "a",
                "door",
                Vec3.ZERO,
                new Box(Vec3.ZERO, Vec3.ZERO),
                Set.of(Role.SOLID),
                Map.of("open", false),
                List.of());
        Belief belief = new Belief(seeing(door));
        assertThat(Stream.of(Role.SOLID, Role.USABLE).map(belief.entity("a")::is))
                .containsExactly(true, false);
        belief.merge(seeing(Set.of("a")));

        assertThat(belief.types()).containsExactly("door");
        assertThat(belief.propertyNames()).containsExactlyInAnyOrder("open", "v");
    }
}
