package dev.iv4xr.spaceengineers.sight;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.wire.Astronaut;
import dev.iv4xr.spaceengineers.wire.Block;
import dev.iv4xr.spaceengineers.wire.Plugin;
import dev.iv4xr.spaceengineers.wire.Pose;
import dev.iv4xr.spaceengineers.wire.Scene;
import dev.iv4xr.spaceengineers.wire.Structure;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the character has seen of one world. */
public final class Sight {
    public static final String AGENT = "player";

    private static final double DOOR_THICKNESS = 0.5;
    /** So that the middle of the next cell counts as standing against a large block. */
    private static final double BULGE = 0.1;

    private record Sighting(Structure structure, List<Placed> blocks) {}

    private final Outlook outlook;
    private final Frame frame;
    private final Chart chart;
    private final Ids ids = new Ids();
    private final Map<String, Sighting> known = new LinkedHashMap<>();
    private List<Sighting> inView = List.of();
    private double seenAt;

    public Sight(Plugin plugin, Scene first, Outlook outlook) {
        this.outlook = outlook;
        frame = new Frame(first);
        String home = frame.home();
        chart = new Chart(
                outlook.byGraph()
                        ? new GraphGround(() -> known.containsKey(home) ? plugin.floors(home) : List.of())
                        : new BlockGround(
                                outlook.airspace(),
                                frame.point(first.astronaut().pose().position())),
                outlook);
    }

    public Frame frame() {
        return frame;
    }

    /** The next observation lists all cells in range, not only the news. */
    public void startOver() {
        chart.forget();
    }

    public Observation observation(Scene scene, double time) {
        frame.follow(scene);
        Astronaut astronaut = scene.astronaut();
        Vec3 feet = frame.point(astronaut.pose().position());
        inView = scene.structures().stream()
                .filter(structure -> !structure.blocks().isEmpty())
                .map(this::sighting)
                .toList();
        ids.grant(inView.stream().flatMap(Sight::claims).toList());
        Set<String> gone = dropVanished(feet, time - seenAt);
        seenAt = time;
        inView.forEach(sighting -> known.put(sighting.structure.key(), sighting));
        return new Observation(
                time,
                self(astronaut, feet),
                astronaut.isAlive(),
                Map.of(),
                inView.stream().map(this::entity).toList(),
                gone,
                chart.news(blocks(known.values()).toList(), feet, astronaut.jetpack()));
    }

    private Sighting sighting(Structure structure) {
        return new Sighting(
                structure,
                structure.blocks().stream()
                        .map(block -> new Placed(block, frame.box(structure, block), outlook.passes(block)))
                        .toList());
    }

    private static Stream<Placed> blocks(Collection<Sighting> sightings) {
        return sightings.stream().flatMap(sighting -> sighting.blocks.stream());
    }

    private static Stream<Ids.Claim> claims(Sighting sighting) {
        Grid.Cell middle = Placed.cellAround(bounds(sighting).centre());
        return Stream.concat(
                Stream.of(new Ids.Claim(sighting.structure.key(), sighting.structure.name(), "Grid", middle)),
                sighting.blocks.stream()
                        .map(placed -> new Ids.Claim(
                                placed.block().key(),
                                placed.block().name(),
                                placed.block().type(),
                                placed.firstCell())));
    }

    /** A grid that is missing is gone only if it could not have got out of range. */
    private Set<String> dropVanished(Vec3 feet, double seconds) {
        Set<String> present =
                inView.stream().map(sighting -> sighting.structure.key()).collect(Collectors.toSet());
        Set<String> gone = new HashSet<>();
        for (Sighting last : List.copyOf(known.values())) {
            double range =
                    outlook.radius() - Structure.LARGE - seconds * Pose.length(frame.drift(last.structure.velocity()));
            if (!present.contains(last.structure.key())
                    && last.blocks.stream().anyMatch(block -> block.box().distanceTo(feet) < range)) {
                known.remove(last.structure.key());
                gone.add(ids.of(last.structure.key()));
            }
        }
        return gone;
    }

    private Entity self(Astronaut astronaut, Vec3 feet) {
        Map<String, Object> properties = new HashMap<>(astronaut.properties());
        Vec3 world = astronaut.pose().position();
        properties.put("worldPosition", Map.of("x", world.x(), "y", world.y(), "z", world.z()));
        properties.put("speed", Pose.length(frame.drift(astronaut.velocity())));
        properties.put("target", ids.of(astronaut.target()));
        Box body = Box.around(feet.plus(0, Astronaut.HEIGHT / 2, 0), new Vec3(1, Astronaut.HEIGHT, 1));
        return new Entity(AGENT, "Character", feet, body, Set.of(), properties, List.of());
    }

    private Entity entity(Sighting sighting) {
        String id = ids.of(sighting.structure.key());
        Box box = bounds(sighting);
        return new Entity(
                id,
                "Grid",
                new Vec3(box.centre().x(), box.min().y(), box.centre().z()),
                box,
                Set.of(),
                sighting.structure.properties(),
                sighting.blocks.stream().map(placed -> entity(placed, id)).toList());
    }

    private Entity entity(Placed placed, String grid) {
        Block block = placed.block();
        Map<String, Object> properties = new HashMap<>(block.properties());
        properties.put("category", block.category());
        properties.put("grid", grid);
        Set<Role> roles = EnumSet.noneOf(Role.class);
        if (block.handles().contains(Block.OPERATE)) {
            roles.add(Role.USABLE);
        }
        Box box = placed.box();
        if (block.isDoor() && !block.isOpen()) {
            roles.add(Role.SOLID);
            box = leaf(placed);
        } else if (!placed.passable() && Math.max(box.size().x(), box.size().z()) > 1.5 * Structure.LARGE) {
            // Its middle is out of reach, and only for a solid entity will standing against it do.
            roles.add(Role.SOLID);
            box = box.widened(BULGE);
        }
        return new Entity(ids.of(block.key()), block.type(), placed.position(), box, roles, properties, List.of());
    }

    /** A closed door leaves room to stand on either side of it, in its own cell. */
    private Box leaf(Placed door) {
        Vec3 through = frame.pose().localDirection(door.block().forward());
        Vec3 size = door.box().size();
        return Box.around(
                door.box().centre(),
                new Vec3(
                        Math.abs(through.x()) > 0.9 ? DOOR_THICKNESS : size.x(),
                        size.y(),
                        Math.abs(through.z()) > 0.9 ? DOOR_THICKNESS : size.z()));
    }

    private static Box bounds(Sighting sighting) {
        return sighting.blocks.stream().map(Placed::box).reduce(Box::joined).orElseThrow();
    }

    /** The blocks of the latest observation, by id. */
    public Map<String, Placed> blocksInView() {
        return blocks(inView)
                .collect(Collectors.toMap(placed -> ids.of(placed.block().key()), placed -> placed));
    }

    /** Empty for a key that was never seen. */
    public String idOf(String key) {
        return ids.of(key);
    }

    /** Whether a character there might be standing on a block, rather than on a planet or an asteroid. */
    public boolean hasBlockAt(Vec3 feet) {
        return blocks(inView).anyMatch(placed -> placed.box().distanceTo(feet) < 1);
    }
}
