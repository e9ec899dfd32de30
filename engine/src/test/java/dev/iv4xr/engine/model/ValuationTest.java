package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.TestModels.on;
import static dev.iv4xr.engine.model.TestModels.values;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuationTest {
    private static final EntityProperty EXISTS = new EntityProperty("A", EntityProperty.EXISTS);

    @Test
    void whatWasSeenExistsUnlessItIsGone() {
        assertThat(values("A+").get(EXISTS)).isEqualTo(true);
        assertThat(values("A!").get(EXISTS)).isEqualTo(false);
        assertThat(values("B+").get(EXISTS)).isNull();
        assertThat(values("A!").get(on("A"))).isNull();
    }

    @Test
    void onlyWhatBothKnowCanConflict() {
        assertThat(values("A+ B+ C+").conflicts(values("A- B+ D-"))).containsExactly(on("A"));
        assertThat(values("A+ B").agrees(values("A+ B- C!"))).isTrue();
        assertThat(values("A+").agrees(values("A-"))).isFalse();
    }

    @Test
    void beingGoneIsOneConflictFromEitherSide() {
        assertThat(values("A+").conflicts(values("A!"))).containsExactly(EXISTS);
        assertThat(values("A!").conflicts(values("A+"))).containsExactly(EXISTS);
    }

    @Test
    void theLaterValueStandsAndNeitherSideIsChanged() {
        Valuation earlier = values("A+ B+");

        assertThat(earlier.plus(values("B- C-"))).isEqualTo(values("A+ B- C-"));
        assertThat(earlier).isEqualTo(values("A+ B+"));
    }

    @Test
    void anEntityGoesWithItsLastPropertyOrItsExistence() {
        Valuation two = Valuation.of(Map.of("A", Map.of("on", true, "hum", 1.0)));

        assertThat(two.without(Set.of(new EntityProperty("A", "hum")))).isEqualTo(values("A+"));
        assertThat(two.without(Set.of(EXISTS))).isEqualTo(Valuation.NONE);
        assertThat(values("A+ B+ X").without(Set.of(on("A"), on("X"), on("Y")))).isEqualTo(values("B+ X"));
    }

    @Test
    void factsGoByEntityAndThenByProperty() {
        Stream<EntityProperty> facts = Stream.of(
                new EntityProperty("b", "a"),
                on("a"),
                new EntityProperty("a", "b"),
                new EntityProperty("", "world.won"));

        assertThat(facts.sorted().map(EntityProperty::toString)).containsExactly("world.won", "a.b", "a.on", "b.a");
    }
}
