package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.TestModels.on;
import static dev.iv4xr.engine.model.TestModels.partly;
import static dev.iv4xr.engine.model.TestModels.state;
import static dev.iv4xr.engine.model.TestModels.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StateModelTest {
    private static final ExplorerAction USE = new ExplorerAction.Use("a");
    private static final ModelTransition.Move MOVE = new ModelTransition.Move(0, USE);

    private final StateModel model = new StateModel(ModelSnapshot.empty(StateAbstraction.DEFAULT));

    private static ConcreteState snapshot(int state, int x) {
        return new ConcreteState(state, new Vec3(x, 0, 0), Map.of());
    }

    @Test
    void aSnapshotComesBackAsItWasRead() {
        ModelSnapshot plain =
                TestModels.of("a- A- | a", "a+ A+ | a X").offering(1, USE).by("0a1 0a1 1a0");
        ModelSnapshot snapshot = new ModelSnapshot(
                new StateAbstraction(List.of("on")),
                1,
                plain.entities(),
                plain.states(),
                plain.offers(),
                plain.transitions(),
                new TreeSet<>(Set.of(on("B"))),
                Map.of(snapshot(1, 0), 3L));
        StateModel read = new StateModel(snapshot);

        assertThat(read.snapshot()).isEqualTo(snapshot);
        assertThat(read.start()).isOne();
        assertThat(read.abstraction()).isEqualTo(snapshot.abstraction());
        assertThat(read.offers(1)).containsExactly(USE);
    }

    @Test
    void whatIsSeenJoinsTheStateThatItFitsOrIsANewOne() {
        assertThat(model.identify(partly(state("A- | X")), -1)).isZero();
        assertThat(model.identify(state("A+ | X"), 0)).isOne();
        assertThat(model.identify(state("A+ B- | X"), -1)).isOne();

        assertThat(model.snapshot().states()).containsExactly(partly(state("A- | X")), state("A+ B- | X"));
        assertThat(model.fits(1, state("B- | X"))).isTrue();
        assertThat(model.fits(1, state("B+ | X"))).isFalse();
        assertThat(model.isFull()).isFalse();
    }

    @Test
    void sceneryIsWhatIsKnownAndCannotBeUsed() {
        StateModel known = new StateModel(TestModels.of("A a- X | Y")
                .with("Z", new ModelEntity("gate", Vec3.ZERO, true, true, false))
                .by(""));
        Set<Grid.Cell> ground = known.state(0).squares();

        assertThat(List.of("A", "a", "X", "Z", "unknown"))
                .filteredOn(id -> known.fits(
                        0,
                        new NavigableState(
                                Valuation.NONE, Valuation.NONE, new TreeSet<>(Set.of("Y", id)), ground, true)))
                .containsExactly("A", "X");
    }

    @Test
    void ofTwoThatFitTheExpectedIsPreferred() {
        model.identify(state("A-"), -1);
        model.identify(state("A+"), -1);

        assertThat(model.identify(state(""), 1)).isOne();
        assertThat(model.identify(state(""), -1)).isZero();
    }

    @Test
    void aSelfChangingPropertyIsLeftOutOfOldStatesAndNew() {
        model.identify(state("b+"), -1);
        model.identify(state("a+ A-"), -1);
        assertThat(model.noteSelfChanging(on("a"))).isTrue();
        assertThat(model.noteSelfChanging(on("a"))).isFalse();

        assertThat(model.state(1)).isEqualTo(state("A-"));
        assertThat(model.fits(1, state("a+"))).isTrue();
        assertThat(model.identify(state("a+ A-"), -1)).isOne();
    }

    @Test
    void aThingIsWhereItWasLastSeenWithAllRolesThatItHasHad() {
        Vec3 there = new Vec3(1, 0, 0);
        Box box = new Box(there, there);
        model.noteEntity("A", new ModelEntity("door", Vec3.ZERO, false, false, false));
        model.noteEntity("A", ModelEntity.of(new Entity("A", "door", there, box, Set.of(), Map.of(), List.of())));
        assertThat(model.entity("A")).isEqualTo(new ModelEntity("door", there, false, false, false));

        model.noteEntity(
                "A", ModelEntity.of(new Entity("A", "door", there, box, Set.of(Role.values()), Map.of(), List.of())));
        model.noteEntity("A", new ModelEntity("gate", Vec3.ZERO, false, false, false));
        assertThat(model.entity("A")).isEqualTo(new ModelEntity("gate", Vec3.ZERO, true, true, true));
    }

    @Test
    void eachOutcomeOfAMoveIsCountedAndTheLatestComesLast() {
        assertThat(model.latest(MOVE)).isNull();
        Stream.of("0a1", "0a2", "0a1").map(TestModels::step).forEach(model::add);

        assertThat(model.latest(MOVE)).isEqualTo(step("0a1"));
        assertThat(model.snapshot().transitions())
                .containsExactly(Map.entry(step("0a2"), 1L), Map.entry(step("0a1"), 2L));
    }

    @Test
    void aRetractionTakesBackOneCount() {
        Stream.of("0a1", "0a1", "0a2").map(TestModels::step).forEach(model::add);
        Stream.of("0a1", "0a2").map(TestModels::step).forEach(model::retract);

        assertThat(model.snapshot().transitions()).isEqualTo(Map.of(step("0a1"), 1L));
    }

    @Test
    void whereANewBuildBehavesOtherwiseItsTransitionReplacesTheOld() {
        StateModel read = new StateModel(TestModels.of("", "", "").by("0a1 0b1"));
        read.add(step("0a2"));
        read.add(step("0b1"));

        assertThat(read.snapshot().transitions()).isEqualTo(Map.of(step("0a2"), 1L, step("0b1"), 2L));
    }

    @Test
    void pastFiveThousandConcreteStatesOnlyKnownOnesAreCounted() {
        IntStream.rangeClosed(0, 5000).forEach(x -> model.add(snapshot(0, x)));
        model.add(snapshot(0, 7));
        Map<ConcreteState, Long> kept = model.snapshot().concreteStates();

        assertThat(kept.size()).isEqualTo(5000);
        assertThat(kept.get(snapshot(0, 7))).isEqualTo(2);
    }

    @Test
    void anotherModelIsTakenInUnderOurNumbersWithTheLargerCounts() {
        StateModel ours =
                new StateModel(TestModels.of("a-", "a+").offering(0, USE).by("0a1 0a1 1a0"));
        ExplorerAction other = new ExplorerAction.Use("b");
        StateModel theirs = new StateModel(TestModels.of("b+", "a+ B+", "a-")
                .offering(1, other)
                .offering(2, other)
                .by("2a1 1a2 1a2 1a2 2b0"));
        theirs.noteSelfChanging(on("C"));
        theirs.add(snapshot(2, 9));
        ours.merge(theirs.snapshot());
        ModelSnapshot both = ours.snapshot();

        assertThat(both.states()).containsExactly(state("a-"), state("a+ B+"), state("b+"));
        assertThat(both.transitions()).isEqualTo(Map.of(step("0a1"), 2L, step("1a0"), 3L, step("0b2"), 1L));
        assertThat(both.offers()).containsExactly(List.of(USE), List.of(other), List.of());
        assertThat(both.concreteStates()).isEqualTo(Map.of(snapshot(0, 9), 1L));
        assertThat(both.entities()).containsOnlyKeys("a", "b", "B");
        assertThat(both.selfChanging()).containsExactly(on("C"));
        assertThat(both.start()).isZero();
    }

    @Test
    void whatThisRunHasSeenIsNotUndoneByAnOlderFile() {
        ModelSnapshot old = TestModels.of("a-", "a+ A-", "a+ A+").by("0a1 2a0 2a0 2a0");
        StateModel ours = new StateModel(TestModels.of("a-", "a+ A-", "a+ A+").by("0a1"));
        ours.add(step("0a2"));
        ours.add(step("2a0"));
        ours.merge(old);

        assertThat(ours.snapshot().transitions()).isEqualTo(Map.of(step("0a2"), 1L, step("2a0"), 3L));
    }

    @Test
    void aModelWithNoStartTakesTheOthers() {
        model.identify(state("a+"), -1);
        model.merge(ModelSnapshot.empty(StateAbstraction.DEFAULT));
        assertThat(model.start()).isEqualTo(-1);

        model.merge(TestModels.of("a-").by(""));
        assertThat(model.start()).isOne();
    }
}
