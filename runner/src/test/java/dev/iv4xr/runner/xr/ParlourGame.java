package dev.iv4xr.runner.xr;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Hand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Pose;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.TrackingSpace;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.XrView;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A small XR game. The Key can be held, and opens the Door at the Lock. The Panel wants a ray, and the Bell a touch. The Vase
 * only lights up under a ray or a hand, and the Blinker changes by itself.
 */
final class ParlourGame implements Session {
    private static final double CYCLE = 0.1;
    private static final Set<String> WALLS = Set.of("Partition", "Door", "Jamb");

    private final Arguments options;
    private final Site.Listener listener;
    private final ParlourScene scene;
    private final double scale;
    private final Box bell;
    private Command.Xr poses = new Command.Xr(new Pose(new Vec3(0, 1.6, 0), Quaternion.NONE), null, null, null);
    private XrView.State state = XrView.State.NONE;
    private Vec3 rig = Vec3.ZERO;
    private int cycle;
    private int sessions;
    private boolean isDeaf;
    private double bellTouchedAt = Double.NaN;
    private Boolean keyIsInRight;
    private Vec3 keyOffset;

    ParlourGame(Arguments options, Site.Listener listener) {
        this.options = options;
        this.listener = listener;
        scene = new ParlourScene(options.number("key"), options.get("gun", Boolean.class), options.text("bug"));
        scale = options.number("scale");
        bell = scene.boxes.get("Bell");
    }

    private boolean has(String bug) {
        return options.text("bug").equals(bug);
    }

    private Vec3 wire(Vec3 point) {
        return new Vec3(point.x() * Math.abs(scale), point.y() * Math.abs(scale), point.z() * scale);
    }

    private Vec3 unwire(Vec3 point) {
        return wire(point).times(1 / (scale * scale));
    }

    @Override
    public Arena arena() {
        double metre = Math.abs(scale);
        return new Arena(
                List.of("player"),
                new Body(0.2 * metre, 1.7 * metre, 1.6 * metre, 50 * metre, metre, 1.5 * metre, 0.05 * metre),
                Layout.NONE);
    }

    private Entity entity(String id, Box box, Map<String, Object> properties, Vec3 facing) {
        Box bounds = Box.around(wire(box.centre()), wire(box.size()));
        Vec3 foot =
                new Vec3(bounds.centre().x(), bounds.min().y(), bounds.centre().z());
        return new Entity(
                id,
                id.replaceAll("\\d", ""),
                foot,
                bounds,
                id.equals("Key") ? Set.of(Role.USABLE) : Set.of(),
                properties,
                List.of(),
                null,
                facing);
    }

    @Override
    public Observation observe(String agent) {
        Vec3 feet =
                rig.plus(poses.head().position().x(), 0, poses.head().position().z());
        Entity self = entity(
                agent,
                Box.around(feet.plus(0, 0.85, 0), new Vec3(0.4, 1.7, 0.4)),
                Map.of(),
                wire(poses.head().orientation().forward()).unit());
        List<Entity> entities = scene.boxes.entrySet().stream()
                .map(box -> entity(
                        box.getKey(),
                        box.getValue(),
                        scene.properties.get(box.getKey()),
                        box.getKey().equals("Sign") ? box.getValue().centre().headingTo(feet) : null))
                .toList();
        TrackingSpace space =
                new TrackingSpace(wire(rig), wire(new Vec3(1, 0, 0)), wire(new Vec3(0, 1, 0)), wire(new Vec3(0, 0, 1)));
        return new Observation(
                cycle * CYCLE,
                self,
                true,
                Map.of(),
                entities,
                Set.copyOf(scene.gone),
                Cells.NONE,
                "",
                Phase.PLAYING,
                true,
                List.of(),
                null,
                null,
                new XrView(state, space, 0));
    }

    @Override
    public List<Optional<Ray.Hit>> cast(List<Ray> rays, Set<String> ignored) {
        return rays.stream()
                .map(ray -> scene.cast(new Ray(unwire(ray.from()), unwire(ray.to())), ignored)
                        .map(hit -> new Ray.Hit(
                                wire(hit.point()), wire(hit.normal()).unit(), hit.entity())))
                .toList();
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Command.Xr before = poses;
        if (commands.get("player") instanceof Command.Xr xr) {
            poses = xr;
            if (xr.system() != null) {
                obey(xr.system());
            }
        }
        cycle++;
        scene.properties.get("Blinker").put("isOn", cycle / 20 % 2 == 0);
        if (state == XrView.State.VISIBLE) {
            play(before.left(), poses.left(), false);
            play(before.right(), poses.right(), true);
            for (String id : List.of("Panel", "Vase")) {
                scene.properties
                        .get(id)
                        .put(
                                "isLit",
                                poses.hands().stream()
                                        .anyMatch(hand -> id.equals(pointedAt(hand)) || touches(hand, id)));
            }
            rig = has("jolt") && cycle == 52 ? rig.plus(0.8, 0, 0) : rig;
        }
        if (has("billboard")) {
            scene.properties
                    .get("Sign")
                    .put(
                            "opacity",
                            1 / (1 + rig.distanceTo(scene.boxes.get("Sign").centre())));
        }
        scene.fly();
        return Map.of("player", new Reply(Outcome.DONE, observe("player")));
    }

    private void obey(Command.Xr.SystemAction action) {
        state = switch (action) {
            case LEAVE -> XrView.State.NONE;
            case OPEN_MENU -> XrView.State.BLURRED;
            default -> XrView.State.VISIBLE;
        };
        isDeaf |= has("menu") && action == Command.Xr.SystemAction.OPEN_MENU;
        if (action == Command.Xr.SystemAction.ENTER && ++sessions > 1 && has("re-entry")) {
            listener.log("ERROR: the second session has no layer");
        }
    }

    private Vec3 at(Hand hand) {
        return rig.plus(hand.pose().position());
    }

    private String pointedAt(Hand hand) {
        return scene.cast(
                        new Ray(
                                at(hand),
                                at(hand).plus(hand.pose()
                                        .orientation()
                                        .forward()
                                        .times(3))),
                        Set.of())
                .map(Ray.Hit::entity)
                .orElse(null);
    }

    private boolean touches(Hand hand, String id) {
        return scene.boxes.containsKey(id) && scene.boxes.get(id).distanceTo(at(hand)) < 0.03;
    }

    private void play(Hand before, Hand hand, boolean isRight) {
        if (before == null
                || hand == null
                || isDeaf
                || options.text("input").equals(hand.tracked() ? "controllers" : "hands")) {
            return;
        }
        Predicate<Hand.Button> goesDown =
                button -> hand.pressed().contains(button) && !before.pressed().contains(button);
        if (goesDown.test(Hand.Button.TRIGGER) && "Panel".equals(pointedAt(hand)) && !has("dead springy")) {
            scene.count("Panel", "presses");
        }
        if (goesDown.test(Hand.Button.TRIGGER) && has("rattle")) {
            scene.count("Vase", "rattles");
        }
        if (goesDown.test(Hand.Button.TRIGGER) && isRight && options.get("gun", Boolean.class)) {
            String id = "Bullet" + cycle;
            scene.add(id, at(hand).x(), at(hand).y() - 0.02, at(hand).z(), 0.04, 0.04, 0.04);
            scene.bullets.put(
                    id, hand.pose().orientation().rotate(new Vec3(0, 0.35, -1)).unit());
        }
        ringBell(before, hand, isRight);
        travel(before, hand, isRight);
        if (options.text("grab").equals("slider")) {
            slideKey(before, hand);
        } else {
            holdKey(hand, isRight, goesDown);
        }
    }

    private void ringBell(Hand before, Hand hand, boolean isRight) {
        if (options.text("bug").endsWith("springy")) {
            giveFeedback();
        }
        if (has("stiff") || has("jammed")) {
            pushBell(hand, isRight);
        } else {
            touchBell(before, hand);
        }
    }

    /** The Panel looks pressed under a trigger. The Bell sinks into the wall under a hand, and springs back. */
    private void giveFeedback() {
        scene.properties
                .get("Panel")
                .put(
                        "isDown",
                        poses.hands().stream()
                                .anyMatch(hand -> !hand.pressed().isEmpty() && "Panel".equals(pointedAt(hand))));
        boolean isDown = poses.hands().stream().anyMatch(hand -> bell.distanceTo(at(hand)) < 0.03);
        scene.moveTo("Bell", bell.centre().plus(isDown ? 0.025 : 0, 0, 0));
    }

    private void touchBell(Hand before, Hand hand) {
        if (touches(hand, "Bell") && !touches(before, "Bell") && !has("dead springy")) {
            scene.count("Bell", "rings");
        }
    }

    /** It gives way downward, and rings once the hand has followed it. */
    private void pushBell(Hand hand, boolean isRight) {
        if (isRight && touches(hand, "Bell")) {
            if (Double.isNaN(bellTouchedAt)) {
                scene.moveTo("Bell", scene.boxes.get("Bell").centre().plus(0, -0.01, 0));
            } else if (at(hand).y() < bellTouchedAt - 0.02 && at(hand).x() > 2.8 && !has("jammed")) {
                scene.properties.get("Bell").put("rings", 1);
            }
            bellTouchedAt = at(hand).y();
        }
    }

    /** It follows short, level moves of a hand that holds the trigger on it. */
    private void slideKey(Hand before, Hand hand) {
        Vec3 move = at(hand).minus(at(before));
        if (hand.pressed().contains(Hand.Button.TRIGGER) && touches(hand, "Key") && move.length() < 0.05) {
            scene.count("Key", "held");
            scene.moveTo("Key", scene.boxes.get("Key").centre().plus(move.x(), 0, move.z()));
        }
    }

    private void holdKey(Hand hand, boolean isRight, Predicate<Hand.Button> goesDown) {
        Hand.Button button =
                hand.tracked() || options.text("grab").equals("trigger") ? Hand.Button.TRIGGER : Hand.Button.SQUEEZE;
        boolean byRay = options.text("grab").equals("ray");
        if (keyIsInRight == null) {
            if (goesDown.test(button) && (byRay ? "Key".equals(pointedAt(hand)) : touches(hand, "Key"))) {
                keyIsInRight = isRight;
                keyOffset = scene.boxes.get("Key").centre().minus(at(hand));
            }
        } else if (keyIsInRight == isRight) {
            if (options.text("grab").equals("reel")) {
                keyOffset = keyOffset.plus(hand.pose().orientation().forward().times(0.2 * hand.stickY()));
            }
            if (has("butterfingers") && hand.stickY() != 0) {
                keyIsInRight = null;
                dropKey(scene.boxes.get("Key").centre());
                return;
            }
            Vec3 offset = byRay ? hand.pose().orientation().forward().times(keyOffset.length()) : keyOffset;
            scene.moveTo("Key", at(hand).plus(offset));
            if (options.text("grab").equals("toggle")
                    ? goesDown.test(button)
                    : !hand.pressed().contains(button)) {
                keyIsInRight = null;
                dropKey(scene.boxes.get("Key").centre());
            }
        }
    }

    private void dropKey(Vec3 from) {
        if (scene.boxes.get("Lock").distanceTo(from) < 0.1) {
            Stream.of("Key", "Door").forEach(scene::remove);
        } else if (has("fall")) {
            scene.moveTo("Key", from.plus(0, -9, 0));
        } else if (from.y() < 1.8) {
            scene.cast(new Ray(from, from.plus(0, -3, 0)), Set.of("Key"))
                    .ifPresent(hit -> scene.moveTo("Key", hit.point().plus(0, 0.02, 0)));
        }
    }

    private void travel(Hand before, Hand hand, boolean isRight) {
        String move = options.text("move");
        if (move.endsWith("stick") && !isRight) {
            slide(hand, move);
        }
        boolean byTrigger = move.equals("trigger") || (hand.tracked() && !move.equals("none"));
        boolean isLetGo = byTrigger
                ? before.pressed().contains(Hand.Button.TRIGGER)
                        && hand.pressed().isEmpty()
                : move.equals("arc") && isRight && before.stickY() > 0.5 && hand.stickY() == 0;
        if (isLetGo && !(byTrigger && Objects.equals(keyIsInRight, isRight))) {
            teleport(hand, byTrigger ? 0 : 9.8);
        }
    }

    private void slide(Hand hand, String move) {
        Vec3 ahead = !move.equals("room-stick")
                ? Vec3.ZERO.headingTo(poses.head().orientation().forward())
                : new Vec3(0, 0, -1);
        Vec3 step = ahead.times(hand.stickY())
                .plus(ahead.cross(new Vec3(0, hand.stickX(), 0)))
                .times(2 * CYCLE);
        Vec3 hip = rig.plus(
                poses.head().position().x(), 0.5, poses.head().position().z());
        if (move.equals("blackout-stick")
                && scene.cast(new Ray(hip, hip.plus(0, 0, 0.3)), Set.of()).isPresent()) {
            return;
        }
        rig = scene.cast(new Ray(hip, hip.plus(step).plus(step.unit().times(0.1))), Set.of("Key"))
                        .isEmpty()
                ? rig.plus(step)
                : rig;
    }

    private void teleport(Hand hand, double gravity) {
        Set<String> ignored = Stream.concat(Stream.of("Key", "Sign"), has("wall") ? WALLS.stream() : Stream.empty())
                .collect(Collectors.toSet());
        Vec3 velocity = hand.pose().orientation().forward().times(6);
        Optional<Ray.Hit> hit = scene.throwFrom(at(hand), velocity, gravity, ignored);
        Optional<Vec3> landing = hit.isEmpty() && has("void") && velocity.y() < 0
                ? Optional.of(new Vec3(at(hand).x(), 0, at(hand).z())
                        .plus(Vec3.ZERO.headingTo(velocity).times(2)))
                : hit.filter(floor -> Set.of("Floor", "Exit").contains(floor.entity()))
                        .map(Ray.Hit::point);
        landing.ifPresent(point -> {
            rig = new Vec3(
                    point.x() - poses.head().position().x(),
                    0,
                    point.z() - poses.head().position().z());
            keyIsInRight = has("drop") ? null : keyIsInRight;
        });
    }
}
