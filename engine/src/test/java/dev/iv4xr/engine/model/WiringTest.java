package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.Charts.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Link;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class WiringTest {
    private static final Deed A = new Deed.Use("a");
    private static final Deed B = new Deed.Use("b");

    /** As "a>A", with a question mark if it is only possible. */
    private static List<String> links(Chart chart) {
        return new Wiring(chart)
                .links().stream()
                        .map(link -> link.use() + ">" + link.changes() + (link.certain() ? "" : "?"))
                        .toList();
    }

    @Test
    void aChangeAcrossOneTransitionIsCertain() {
        Wiring wiring = new Wiring(Charts.of("a- A- B- $-", "a+ A+ B- $+").by("0a1"));

        assertThat(wiring.wires()).extracting(Wiring.Wire::fact).containsExactly(on(Fact.GAME), on("A"), on("a"));
        assertThat(wiring.links()).containsExactly(new Link("a", "A", "on", true));
        assertThat(wiring.changes(A, on("B"))).contains(false);
        assertThat(wiring.changes(B, on("A"))).isEmpty();
    }

    @Test
    void oneChangeOutweighsTheTimesThatNothingHappened() {
        Chart chart = Charts.of("A-", "a+ A-", "b+ A-", "a+ b+ A+").by("0a1 0b2 2a3");

        assertThat(links(chart)).containsExactly("a>A");
    }

    @Test
    void aLinkMayFollowFromAllSightingsThoughNoTransitionShowsIt() {
        Chart chart = Charts.of("A-", "a+", "a+ b+ A+", "b+ A-").by("0a1 1b2 0b3");

        assertThat(links(chart)).containsExactly("a>A");
    }

    @Test
    void aSwitchCanBeClearedInTheSameWay() {
        Wiring wiring = new Wiring(Charts.of("A-", "a+", "a+ b+ A+", "b+ A+").by("0a1 1b2 0b3"));

        assertThat(wiring.changes(A, on("A"))).contains(false);
    }

    @Test
    void aSwitchThatIsTurnedOffAgainIsStillOne() {
        Chart chart = Charts.of("A-", "a+", "a+ b+ A+", "b+ A-").by("0a1 1a0 1b2 0b3");

        assertThat(links(chart)).containsExactly("a>A");
    }

    @Test
    void nothingIsDeducedOfWhatIsNoSwitch() {
        for (String used : List.of("a!", "ared", "")) {
            Chart chart = Charts.of("A-", used, used + " b+ A+", "b+ A-").by("0a1 1b2 0b3");

            assertThat(links(chart)).as(used).isEmpty();
        }
    }

    @Test
    void nothingIsDeducedOfAFactWithThreeValuesOrAContradiction() {
        Chart colours = Charts.of("Ared", "a+", "a+ b+ Ablue", "b+ Agreen").by("0a1 1b2 0b3");
        Chart contrary =
                Charts.of("A-", "a+", "a+ b+ A+", "b+ A-", "b+", "a+ b+ A-").by("0a1 1b2 0b3 2a4 4a5");

        assertThat(new Wiring(colours).changes(A, on("A"))).isEmpty();
        assertThat(new Wiring(contrary).changes(A, on("A"))).isEmpty();
        assertThat(links(contrary)).isEmpty();
    }

    @Test
    void aDoorSeenOnlyWhileASwitchIsOnMayHaveBeenOpenFromTheStart() {
        Chart chart = Charts.of("a- A-", "a+ A+ B+ X+", "b+ A-").by("0a1 0b2");

        assertThat(links(chart)).containsExactly("a>A", "a>B?");
    }

    @Test
    void aDoorThatIsUsedIsLinkedToItself() {
        assertThat(links(Charts.of("A-", "A+").by("0A1"))).containsExactly("A>A");
    }

    @Test
    void refusalsAndStatesOfEarlierBuildsSayNothing() {
        Wiring wiring = new Wiring(Charts.of("A-", "b+ A-", "A+").by("0a 2b1"));

        assertThat(wiring.changes(A, on("A"))).isEmpty();
        assertThat(wiring.changes(B, on("A"))).isEmpty();
        assertThat(wiring.wires()).isEmpty();
    }

    @Test
    void anActionGoesByItsLabelAndAWalkIsNoLink() {
        Chart chart = Charts.of("A-", "A+")
                .with(new Transition(0, new Deed.Act("shout", new TreeMap<>()), 1, false))
                .with(new Transition(0, new Deed.GoTo(Vec3.ZERO, 1), 1, false))
                .by("");

        assertThat(links(chart)).containsExactly("act shout>A");
    }
}
