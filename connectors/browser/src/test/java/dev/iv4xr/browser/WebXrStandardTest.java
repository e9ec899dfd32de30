package dev.iv4xr.browser;

import static dev.iv4xr.browser.Headset.bare;
import static dev.iv4xr.browser.Headset.controller;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command.Xr.SystemAction;
import dev.iv4xr.engine.connector.Hand;
import dev.iv4xr.engine.world.Pose;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.XrView;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The emulator on a page with no engine. Each comment gives the rule of the WebXR Device API that iwer alone breaks. */
@Needs({"chromium", "npm"})
class WebXrStandardTest {
    private static final GameFixture FIXTURE = Pages.page("webxr.html")
            .option(
                    "read",
                    Map.of(
                            "seen",
                            "seen",
                            "last",
                            "last",
                            "inline",
                            "inlineFrames",
                            "connected",
                            "window.pad?.connected"));
    private static GameDriver game;
    private Headset headset;

    @BeforeAll
    static void start() {
        game = FIXTURE.start();
    }

    @AfterAll
    static void stop() {
        game.close();
    }

    @BeforeEach
    void enter() {
        game.reset(1);
        assertThat(game.view().xr().state()).isEqualTo(XrView.State.NONE);
        headset = new Headset(game);
        headset.head = new Pose(new Vec3(0, 1.6, 0), Quaternion.of(0, 0.5));
        headset.enter();
    }

    private static Object seen() {
        return Pages.world(game, "seen");
    }

    private static Object last(String name) {
        return ((Map<?, ?>) Pages.world(game, "last")).get(name);
    }

    /** "Ends its primary action": fire select, and then selectend. "Cancelled": fire selectend. */
    @Test
    void anActionCompletesOnReleaseAndIsCancelledWithItsSource() {
        headset.right(controller(0, 1, 0, Hand.Button.TRIGGER));
        assertThat(seen()).isEqualTo(List.of("selectstart"));
        headset.right(controller(0, 1, 0));
        headset.right(controller(0, 1, 0, Hand.Button.SQUEEZE));
        headset.right(null);

        assertThat(seen()).isEqualTo(List.of("selectstart", "select", "selectend", "squeezestart", "squeezeend"));
    }

    /** getOffsetReferenceSpace: the origin offset is that of the base, multiplied by the one that is given. */
    @Test
    void anOffsetSpaceMovesThePlayer() {
        headset.right(controller(0, 1, 0, Hand.Button.SQUEEZE));
        headset.right(controller(0, 1, 0));

        assertThat(last("head")).isEqualTo("0 1.6 -2");
        Pages.assertNear(game.position(), 0, 0, -2);
        Pages.assertNear(game.view().xr().space().x(), 0, 0, 1);
        assertThat(game.view().xr().pulses()).isEqualTo(1);
    }

    /**
     * Bounds go clockwise, and an offset space has each point multiplied by the inverse offset. A local space is upright. The
     * reset event reaches offset spaces too. A required feature that is missing is a NotSupportedError.
     */
    @Test
    void spacesHaveBoundsAndAreReset() {
        headset.system(SystemAction.RECENTRE);

        assertThat(last("bounds")).isEqualTo(List.of("-2 0 -1", "0 0 -1", "0 0 1", "-2 0 1"));
        assertThat(last("localUp")).isEqualTo(1.0);
        assertThat(seen()).isEqualTo(List.of("reset"));
        assertThat(last("refusal")).isEqualTo("NotSupportedError");
    }

    /** Only an immersive session excludes another. Inline sessions are suspended while it lasts. */
    @Test
    void anInlineSessionRestsDuringAnImmersiveOne() {
        Object frames = Pages.world(game, "inline");
        game.idle(1);
        assertThat(Pages.world(game, "inline")).isEqualTo(frames);

        headset.system(SystemAction.OPEN_MENU);
        assertThat(game.view().xr().state()).isEqualTo(XrView.State.BLURRED);
        headset.system(SystemAction.LEAVE);

        assertThat((Double) Pages.world(game, "inline")).isGreaterThan((Double) frames);
        assertThat(seen()).isEqualTo(List.of("visible-blurred", "end"));
        headset.enter();
        assertThat(game.view().xr().state()).isEqualTo(XrView.State.VISIBLE);
    }

    /** A tracked position is not emulated. In the Gamepads Module, a placeholder axis is 0, and forward is -1. */
    @Test
    void aControllerIsTrackedAndHasNumbersForAxes() {
        headset.right(new Hand(headset.right.pose(), false, Set.of(), 0.5, 1));

        assertThat(last("estimated")).isEqualTo(false);
        assertThat(last("axes")).isEqualTo("0,0,0.5,-1");
    }

    /** In the Hand Input Module, only the joints depend on the feature hand-tracking. */
    @Test
    void aHandIsPlacedByItsFingerAndPinchesWithoutJointsToo() {
        headset.right(bare(0.1, 1.1, -0.3));
        assertThat(last("tip")).isEqualTo("0.1 1.1 -0.3");
        headset.right(bare(0.1, 1.1, -0.3, Hand.Button.TRIGGER));
        assertThat(last("tip")).isEqualTo("0.1 1.1 -0.3");

        headset.right(bare(0, 1, 0));
        headset.system(SystemAction.LEAVE);
        headset.enter();
        headset.right(bare(0, 1, 0, Hand.Button.TRIGGER));

        assertThat(last("tip")).isEqualTo("none");
        assertThat(seen()).isEqualTo(List.of("selectstart", "select", "selectend", "end", "selectstart"));
    }

    /** An exception in a frame's callback is reported, like any other that is not caught. */
    @Test
    void anExceptionInAFrameIsUncaught() {
        headset.right(controller(0, 1, 0, Hand.Button.PRIMARY));

        assertThat(FIXTURE.log()).contains("Uncaught exception, Error: in a frame");
    }

    /** An immersive session needs transient activation. An inline one gets the features that it asks for. */
    @Test
    void aSessionIsGrantedOnlyAfterAGesture() {
        assertThat(last("unasked")).isEqualTo("SecurityError");
        assertThat(last("inline")).isEqualTo("viewer,local");
    }

    /** Its arguments are DOMPointInit dictionaries, which must be finite, with an orientation that can be normalised. */
    @Test
    void aRigidTransformTakesPartialPointsAndRefusesBadOnes() {
        assertThat(last("transforms")).isEqualTo(List.of("0 1.6 0", "TypeError", "InvalidStateError"));
    }

    /** In the Gamepads Module, connected is true until the source is removed or the session ends. */
    @Test
    void aGamepadIsDisconnectedWithItsSession() {
        assertThat(Pages.world(game, "connected")).isEqualTo(true);

        headset.system(SystemAction.LEAVE);

        assertThat(Pages.world(game, "connected")).isEqualTo(false);
    }
}
