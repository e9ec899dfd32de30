package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.perception.EntityIdAssigner.IdRequest;
import dev.iv4xr.spaceengineers.protocol.CharacterState;
import dev.iv4xr.spaceengineers.protocol.CubeBlock;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import dev.iv4xr.spaceengineers.protocol.SpaceSnapshot;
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

/** Converts the plugin's snapshots of one world to observations, and remembers the grids that it has seen. */
public final class SpacePerception {
    public static final String AGENT = "player";

    private static final double DOOR_THICKNESS = 0.5;
    /** With this margin, the middle of the next cell counts as touching a large block. */
    private static final double LARGE_BLOCK_MARGIN = 0.1;

    private record SeenGrid(CubeGrid cubeGrid, List<LocatedBlock> blocks) {}

    private final PerceptionSettings settings;
    private final ReferenceFrame frame;
    private final CellReporter cellReporter;
    private final EntityIdAssigner ids = new EntityIdAssigner();
    private final Map<String, SeenGrid> known = new LinkedHashMap<>();
    private List<SeenGrid> inView = List.of();
    private double seenAt;

    public SpacePerception(PluginClient plugin, SpaceSnapshot first, PerceptionSettings settings) {
        this.settings = settings;
        frame = new ReferenceFrame(first);
        String home = frame.home();
        cellReporter = new CellReporter(
                settings.byGraph()
                        ? new GraphCellSource(() -> known.containsKey(home) ? plugin.floors(home) : List.of())
                        : new BlockCellSource(
                                settings.airspace(),
                                frame.point(first.character().pose().position())),
                settings);
    }

    public ReferenceFrame frame() {
        return frame;
    }

    /** Makes the next observation list all cells in range, and not only the changes. */
    public void resetCells() {
        cellReporter.forget();
    }

    public Observation observation(SpaceSnapshot snapshot, double time) {
        frame.follow(snapshot);
        CharacterState state = snapshot.character();
        Vec3 feet = frame.point(state.pose().position());
        inView = snapshot.grids().stream()
                .filter(grid -> !grid.blocks().isEmpty())
                .map(this::seen)
                .toList();
        ids.assign(inView.stream().flatMap(SpacePerception::requests).toList());
        Set<String> gone = dropVanished(feet, time - seenAt);
        seenAt = time;
        inView.forEach(seen -> known.put(seen.cubeGrid.key(), seen));
        return new Observation(
                time,
                self(state, feet),
                state.isAlive(),
                Map.of(),
                inView.stream().map(this::entity).toList(),
                gone,
                cellReporter.changes(blocks(known.values()).toList(), feet, state.jetpack()));
    }

    private SeenGrid seen(CubeGrid grid) {
        return new SeenGrid(
                grid,
                grid.blocks().stream()
                        .map(block -> new LocatedBlock(block, frame.box(grid, block), settings.isPassable(block)))
                        .toList());
    }

    private static Stream<LocatedBlock> blocks(Collection<SeenGrid> seens) {
        return seens.stream().flatMap(seen -> seen.blocks.stream());
    }

    private static Stream<IdRequest> requests(SeenGrid seen) {
        Grid.Cell middle = LocatedBlock.cellAround(bounds(seen).centre());
        return Stream.concat(
                Stream.of(new IdRequest(seen.cubeGrid.key(), seen.cubeGrid.name(), "Grid", middle)),
                seen.blocks.stream()
                        .map(located -> new IdRequest(
                                located.block().key(),
                                located.block().name(),
                                located.block().type(),
                                located.firstCell())));
    }

    /** A missing grid counts as destroyed only if it could not have moved out of range. */
    private Set<String> dropVanished(Vec3 feet, double seconds) {
        Set<String> present = inView.stream().map(seen -> seen.cubeGrid.key()).collect(Collectors.toSet());
        Set<String> gone = new HashSet<>();
        for (SeenGrid last : List.copyOf(known.values())) {
            double range = settings.radius()
                    - CubeGrid.LARGE
                    - seconds * frame.relativeVelocity(last.cubeGrid.velocity()).length();
            if (!present.contains(last.cubeGrid.key())
                    && last.blocks.stream().anyMatch(block -> block.box().distanceTo(feet) < range)) {
                known.remove(last.cubeGrid.key());
                gone.add(ids.of(last.cubeGrid.key()));
            }
        }
        return gone;
    }

    private Entity self(CharacterState state, Vec3 feet) {
        Map<String, Object> properties = new HashMap<>(state.properties());
        Vec3 world = state.pose().position();
        properties.put("worldPosition", Map.of("x", world.x(), "y", world.y(), "z", world.z()));
        properties.put("speed", frame.relativeVelocity(state.velocity()).length());
        properties.put("target", ids.of(state.target()));
        Box body = Box.around(feet.plus(0, CharacterState.HEIGHT / 2, 0), new Vec3(1, CharacterState.HEIGHT, 1));
        return new Entity(AGENT, "Character", feet, body, Set.of(), properties, List.of());
    }

    private Entity entity(SeenGrid seen) {
        String id = ids.of(seen.cubeGrid.key());
        Box box = bounds(seen);
        return new Entity(
                id,
                "Grid",
                new Vec3(box.centre().x(), box.min().y(), box.centre().z()),
                box,
                Set.of(),
                seen.cubeGrid.properties(),
                seen.blocks.stream().map(located -> entity(located, id)).toList());
    }

    private Entity entity(LocatedBlock located, String grid) {
        CubeBlock block = located.block();
        Map<String, Object> properties = new HashMap<>(block.properties());
        properties.put("category", block.category());
        properties.put("grid", grid);
        Set<Role> roles = EnumSet.noneOf(Role.class);
        if (block.handles().contains(CubeBlock.OPERATE)) {
            roles.add(Role.USABLE);
        }
        Box box = located.box();
        if (block.isDoor() && !block.isOpen()) {
            roles.add(Role.SOLID);
            box = leaf(located);
        } else if (!located.passable() && Math.max(box.size().x(), box.size().z()) > 1.5 * CubeGrid.LARGE) {
            // A large block's centre is out of reach, and the engine accepts touching an entity only if it is solid.
            roles.add(Role.SOLID);
            box = box.widened(LARGE_BLOCK_MARGIN);
        }
        return new Entity(ids.of(block.key()), block.type(), located.position(), box, roles, properties, List.of());
    }

    /** A closed door is thin, and leaves room to stand on either side of it within its cell. */
    private Box leaf(LocatedBlock door) {
        Vec3 through = frame.pose().localDirection(door.block().forward());
        Vec3 size = door.box().size();
        return Box.around(
                door.box().centre(),
                new Vec3(
                        Math.abs(through.x()) > 0.9 ? DOOR_THICKNESS : size.x(),
                        size.y(),
                        Math.abs(through.z()) > 0.9 ? DOOR_THICKNESS : size.z()));
    }

    private static Box bounds(SeenGrid seen) {
        return seen.blocks.stream().map(LocatedBlock::box).reduce(Box::joined).orElseThrow();
    }

    /** The blocks of the latest observation, by id. */
    public Map<String, LocatedBlock> blocksInView() {
        return blocks(inView)
                .collect(Collectors.toMap(located -> ids.of(located.block().key()), located -> located));
    }

    /** Returns an empty string for a key that was never seen. */
    public String idOf(String key) {
        return ids.of(key);
    }

    /** Whether a character there might be standing on a block, rather than on a planet or an asteroid. */
    public boolean hasBlockAt(Vec3 feet) {
        return blocks(inView).anyMatch(located -> located.box().distanceTo(feet) < 1);
    }
}
