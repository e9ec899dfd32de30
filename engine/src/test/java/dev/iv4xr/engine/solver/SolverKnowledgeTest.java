package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.named;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SolverKnowledgeTest {
    private static final Vec3 SPOT = new Vec3(5, 0, 1);

    private final DoorGame game = new DoorGame("##########\n#@abc.A.X#\n##########", "a:A");
    private final KnowledgeFixture fixture = new KnowledgeFixture(game);
    private final SolverKnowledge knowledge = fixture.knowledge;

    private boolean isNews(Runnable change) {
        change.run();
        fixture.agent.look();
        return fixture.news;
    }

    @Test
    void newsIsANewUsableAnObstaclesChangeOrTheTargetEntity() {
        assertThat(isNews(() -> {})).isFalse();
        assertThat(isNews(() -> game.place('Y', SPOT))).isFalse();
        assertThat(isNews(() -> game.place('d', SPOT))).isTrue();
        assertThat(isNews(() -> game.place('X', SPOT))).isTrue();
        assertThat(isNews(() -> game.flip("A"))).isTrue();
        assertThat(isNews(() -> game.flip("A"))).isTrue();
        assertThat(isNews(() -> game.remove("Y"))).isFalse();
        assertThat(isNews(() -> game.remove("A"))).isTrue();
        assertThat(isNews(() -> {})).isFalse();
    }

    @Test
    void aPartOfAnEntityCanBeUsedToo() {
        Box box = new Box(SPOT, SPOT);
        Entity knob = new Entity("knob", "knob", SPOT, box, Set.of(Role.USABLE), Map.of(), List.of());
        Entity panel = new Entity("panel", "panel", SPOT, box, Set.of(), Map.of(), List.of(knob));

        assertThat(isNews(() -> game.things.put("panel", panel))).isTrue();
        assertThat(knowledge.available()).contains(knob);
    }

    @Test
    void aSwitchIsLinkedToItsDoorAndNotToItself() {
        fixture.use("ba");

        assertThat(knowledge.links()).containsExactly(new CausalLink("a", "A", "isOpen", true));
        assertThat(knowledge.suspects("A")).isEqualTo(fixture.numbers("a"));
        assertThat(knowledge.everyUse()).isEqualTo(fixture.numbers("abc"));
    }

    @Test
    void aSwitchMayBeLinkedToAnother() {
        KnowledgeFixture chained = new KnowledgeFixture(new DoorGame("#####\n#@ab#\n#####", "a:b"));
        chained.use("ba");

        assertThat(named(chained.knowledge.links())).containsExactly("a>b");
    }

    @Test
    void aDoorThatIsUsedIsLinkedToItself() {
        game.put("B", "door", SPOT, Map.of("isOpen", false), Role.SOLID, Role.USABLE);
        fixture.agent.look();
        fixture.use("B");

        assertThat(named(knowledge.links())).containsExactly("B>B");
        assertThat(knowledge.isSwitch("B")).isFalse();
    }

    @Test
    void aChangeWithinThreeSecondsIsTheWorkOfTheUse() {
        fixture.use("b");
        fixture.agent.idle(2.75);
        isNews(() -> game.flip("A"));

        assertThat(named(knowledge.links())).containsExactly("b>A");
    }

    @Test
    void aLaterChangeIsOnlyPossiblyItsWork() {
        fixture.use("b");
        fixture.agent.idle(3);
        isNews(() -> game.flip("A"));

        assertThat(named(knowledge.links())).containsExactly("b>A?");
    }

    @Test
    void charactersAreLinkedToNothing() {
        game.put("cat", "cat", SPOT, Map.of("isOn", false), Role.MOBILE);
        fixture.agent.look();
        game.flip("cat");
        fixture.use("b");

        assertThat(knowledge.links()).isEmpty();
        assertThat(knowledge.possibleShapes()).extracting(ObstacleShape::entity).containsExactly("A");
    }

    @Test
    void whatASolutionReliesOnIsPossiblyLinkedUnlessItIsRuledOut() {
        game.set("A", "colour", "red");
        fixture.use("b");
        knowledge.noteReliance("A", fixture.with("bc"));

        assertThat(knowledge.links()).containsExactly(new CausalLink("c", "A", "isOpen", false));
    }

    @Test
    void aRefusalHoldsUntilSomethingNewIsUsed() {
        fixture.use("b");
        knowledge.noteRefusal("a");
        fixture.use("b");
        assertThat(knowledge.available()).extracting(Entity::id).containsExactly("b", "c");

        fixture.use("c");
        assertThat(knowledge.available()).extracting(Entity::id).containsExactly("a", "b", "c");
        assertThat(knowledge.refused()).containsExactly("a");
        fixture.use("a");
        assertThat(knowledge.refused()).isEmpty();
    }

    @Test
    void whatIsGoneOrNoLongerUsableIsNotAvailable() {
        game.remove("a");
        game.put("b", "switch", SPOT, Map.of());
        fixture.agent.look();

        assertThat(knowledge.available()).extracting(Entity::id).containsExactly("c");
    }

    @Test
    void aSwitchIsWhatFlipsAYesOrNoOfItsOwn() {
        game.set("b", "count", 0.0);
        fixture.use("a");
        game.onUse = id -> {
            game.set(id, "count", 1.0);
            game.flip("a");
            return Outcome.DONE;
        };
        assertThat(knowledge.isSwitch("b")).isFalse();
        fixture.use("b");

        assertThat(knowledge.isSwitch("a")).isTrue();
        assertThat(knowledge.isSwitch("b")).isFalse();
    }

    @Test
    void aDoorThatWasFirstSeenOpenIsKnownToHaveBeenSoOnceItShuts() {
        DoorGame ajar = new DoorGame("######\n#@aA.#\n######", "a:A");
        ajar.flip("A");
        KnowledgeFixture shutting = new KnowledgeFixture(ajar);
        assertThat(shutting.knowledge.obstacles()).isEmpty();
        shutting.use("a");

        assertThat(shutting.knowledge.obstacle("A").causes()).isEqualTo(shutting.numbers("a"));
    }

    @Test
    void aDoorSeenInOneShapeCouldSwingItsOwnWidth() {
        game.put("rock", "rock", SPOT, Map.of(), Role.SOLID);
        game.put("hatch", "door", SPOT, Map.of("isOpen", false), Role.SOLID, Role.USABLE);
        fixture.agent.look();
        assertThat(knowledge.possibleShapes())
                .containsExactly(new ObstacleShape("A", new Box(new Vec3(4.5, 0, -0.5), new Vec3(7.5, 2, 2.5))));

        isNews(() -> game.place('A', new Vec3(4, 0, 1)));
        assertThat(knowledge.shapes("A")).hasSize(2);
        assertThat(knowledge.possibleShapes()).isEmpty();
    }
}
