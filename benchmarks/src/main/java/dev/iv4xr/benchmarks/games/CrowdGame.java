package dev.iv4xr.benchmarks.games;

import dev.iv4xr.engine.world.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An open field, with a crowd in view that walks in small circles. Its views are made beforehand. */
public final class CrowdGame extends WalkerGame {
    private static final int PERIOD = 50;

    private final int count;
    private final List<String> whole;
    private final List<String> steps;

    /** @param moving how many of the crowd move; the steps of a game that sends changes have only their positions */
    public CrowdGame(int count, int moving, boolean sendsChanges) throws IOException {
        super("mesh", 5);
        this.count = count;
        whole = views(
                count,
                "\"entities\":[",
                (phase, index) -> "{\"id\":\"e" + index + "\",\"type\":\"walker\",\"position\":["
                        + position(index < moving ? phase : 0, index)
                        + "],\"roles\":[\"solid\",\"mobile\"],\"properties\":{\"health\":100}}");
        steps = sendsChanges
                ? views(moving, "\"moved\":[", (phase, index) -> "\"e" + index + "\"," + position(phase, index))
                : whole;
    }

    private static List<String> views(int entities, String start, BiFunction<Integer, Integer, String> entity) {
        return IntStream.range(0, PERIOD)
                .mapToObj(phase -> IntStream.range(0, entities)
                        .mapToObj(index -> entity.apply(phase, index))
                        .collect(Collectors.joining(",", start, "]")))
                .toList();
    }

    private String position(int phase, int index) {
        int side = (int) Math.sqrt(count) + 1;
        double angle = index + 2 * Math.PI * phase / PERIOD;
        int row = index / side;
        return String.format(
                Locale.ROOT, "%.3f,0,%.3f", 2.0 * (index % side) + Math.cos(angle), 5 + 2.0 * row + Math.sin(angle));
    }

    @Override
    Vec3 reset(long seed) {
        return Vec3.ZERO;
    }

    @Override
    String describe() {
        return body(500)
                + ",\"mesh\":{\"vertices\":[[-5,0,-5],[200,0,-5],[200,0,200],[-5,0,200]],\"triangles\":[[0,1,2],[0,2,3]]}";
    }

    @Override
    String view(boolean isStep) {
        return (isStep ? steps : whole).get((int) (cycle % PERIOD));
    }
}
