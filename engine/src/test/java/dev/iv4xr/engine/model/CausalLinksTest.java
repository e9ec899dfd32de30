package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.TestModels.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class CausalLinksTest {
    private static final ExplorerAction A = new ExplorerAction.Use("a");
    private static final ExplorerAction B = new ExplorerAction.Use("b");

    /** Each link as "a>A", with a question mark if it is only possible. */
    private static List<String> links(ModelSnapshot snapshot) {
        return new CausalLinks(snapshot)
                .links().stream()
                        .map(link -> link.use() + ">" + link.changes() + (link.certain() ? "" : "?"))
                        .toList();
    }

    @Test
    void aChangeAcrossOneTransitionIsCertain() {
        CausalLinks links =
                new CausalLinks(TestModels.of("a- A- B- $-", "a+ A+ B- $+").by("0a1"));

        assertThat(links.effects())
                .extracting(CausalLinks.Effect::property)
                .containsExactly(on(EntityProperty.GAME), on("A"), on("a"));
        assertThat(links.links()).containsExactly(new CausalLink("a", "A", "on", true));
        assertThat(links.changes(A, on("B"))).contains(false);
        assertThat(links.changes(B, on("A"))).isEmpty();
    }

    @Test
    void oneChangeOutweighsTheTimesThatNothingHappened() {
        ModelSnapshot snapshot =
                TestModels.of("A-", "a+ A-", "b+ A-", "a+ b+ A+").by("0a1 0b2 2a3");

        assertThat(links(snapshot)).containsExactly("a>A");
    }

    @Test
    void aLinkMayFollowFromAllSightingsThoughNoTransitionShowsIt() {
        ModelSnapshot snapshot = TestModels.of("A-", "a+", "a+ b+ A+", "b+ A-").by("0a1 1b2 0b3");

        assertThat(links(snapshot)).containsExactly("a>A");
    }

    @Test
    void aSwitchCanBeClearedInTheSameWay() {
        CausalLinks links =
                new CausalLinks(TestModels.of("A-", "a+", "a+ b+ A+", "b+ A+").by("0a1 1b2 0b3"));

        assertThat(links.changes(A, on("A"))).contains(false);
    }

    @Test
    void aSwitchThatIsTurnedOffAgainIsStillOne() {
        ModelSnapshot snapshot = TestModels.of("A-", "a+", "a+ b+ A+", "b+ A-").by("0a1 1a0 1b2 0b3");

        assertThat(links(snapshot)).containsExactly("a>A");
    }

    @Test
    void nothingIsDeducedOfWhatIsNoSwitch() {
        for (String used : List.of("a!", "ared", "")) {
            ModelSnapshot snapshot =
                    TestModels.of("A-", used, used + " b+ A+", "b+ A-").by("0a1 1b2 0b3");

            assertThat(links(snapshot)).as(used).isEmpty();
        }
    }

    @Test
    void nothingIsDeducedOfAFactWithThreeValuesOrAContradiction() {
        ModelSnapshot colours =
                TestModels.of("Ared", "a+", "a+ b+ Ablue", "b+ Agreen").by("0a1 1b2 0b3");
        ModelSnapshot contrary =
                TestModels.of("A-", "a+", "a+ b+ A+", "b+ A-", "b+", "a+ b+ A-").by("0a1 1b2 0b3 2a4 4a5");

        assertThat(new CausalLinks(colours).changes(A, on("A"))).isEmpty();
        assertThat(new CausalLinks(contrary).changes(A, on("A"))).isEmpty();
        assertThat(links(contrary)).isEmpty();
    }

    @Test
    void aDoorSeenOnlyWhileASwitchIsOnMayHaveBeenOpenFromTheStart() {
        ModelSnapshot snapshot = TestModels.of("a- A-", "a+ A+ B+ X+", "b+ A-").by("0a1 0b2");

        assertThat(links(snapshot)).containsExactly("a>A", "a>B?");
    }

    @Test
    void aDoorThatIsUsedIsLinkedToItself() {
        assertThat(links(TestModels.of("A-", "A+").by("0A1"))).containsExactly("A>A");
    }

    @Test
    void refusalsAndStatesOfEarlierBuildsSayNothing() {
        CausalLinks links = new CausalLinks(TestModels.of("A-", "b+ A-", "A+").by("0a 2b1"));

        assertThat(links.changes(A, on("A"))).isEmpty();
        assertThat(links.changes(B, on("A"))).isEmpty();
        assertThat(links.effects()).isEmpty();
    }

    @Test
    void anActionGoesByItsLabelAndAWalkIsNoLink() {
        ModelSnapshot snapshot = TestModels.of("A-", "A+")
                .with(new ModelTransition(0, new ExplorerAction.Act("shout", new TreeMap<>()), 1, false))
                .with(new ModelTransition(0, new ExplorerAction.GoTo(Vec3.ZERO, 1, Space.THREE_D), 1, false))
                .by("");

        assertThat(links(snapshot)).containsExactly("act shout>A");
    }
}
