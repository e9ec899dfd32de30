package dev.iv4xr.benchmarks.games;

import dev.iv4xr.engine.world.Vec3;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/**
 * A square world with scattered rocks and a cairn in each chunk, which streams in as the agent comes near. It is a process
 * of its own, and logs when each cell is first seen.
 */
public final class OpenWorldGame extends WalkerGame {
    public static final int CELL = 4;
    private static final int SIGHT = 10;
    /** In cells, as is the sight. */
    private static final int CHUNK = 16;

    private final int side;
    private final BitSet sent = new BitSet();
    private final BitSet logged = new BitSet();
    private final PrintStream log;

    private OpenWorldGame(int port, int metres, Path folder) throws IOException {
        super("cells", 10, port);
        side = metres / CELL;
        log = new PrintStream(
                Files.newOutputStream(
                        folder.resolve(port + "-" + ProcessHandle.current().pid() + ".seen")),
                false,
                StandardCharsets.UTF_8);
    }

    /** Takes the port, the side in metres, and the folder for its log. Each line of that has a time and the cells' numbers. */
    public static void main(String[] args) throws IOException {
        new OpenWorldGame(Integer.parseInt(args[0]), Integer.parseInt(args[1]), Path.of(args[2])).listen();
    }

    /** Rocks are never next to each other, so all open cells are connected. */
    private boolean isOpen(int x, int z) {
        boolean isRock = x % 2 == 0 && z % 2 == 0 && new SplittableRandom(x * 100_003L + z).nextInt(5) == 0;
        return x > 0 && z > 0 && x < side - 1 && z < side - 1 && !isRock;
    }

    private static int index(double metres) {
        return (int) Math.round(metres / CELL);
    }

    @Override
    boolean isFree(Vec3 point) {
        return isOpen(index(point.x()), index(point.z()));
    }

    @Override
    Vec3 reset(long seed) {
        int middle = CELL * (side / 2 | 1);
        return new Vec3(middle, 0, middle);
    }

    @Override
    String describe() {
        return body(SIGHT * CELL) + ",\"cells\":{\"size\":" + CELL + ",\"diagonal\":true}";
    }

    @Override
    String view(boolean isStep) {
        if (!isStep) {
            sent.clear();
        }
        StringJoiner open = new StringJoiner(",");
        StringJoiner blocked = new StringJoiner(",");
        StringJoiner cairns = new StringJoiner(",");
        StringBuilder fresh = new StringBuilder();
        int column = index(feet.x());
        int row = index(feet.z());
        for (int z = Math.max(0, row - SIGHT); z <= Math.min(side - 1, row + SIGHT); z++) {
            int half = (int) Math.sqrt(SIGHT * SIGHT - (z - row) * (z - row));
            for (int x = Math.max(0, column - half); x <= Math.min(side - 1, column + half); x++) {
                int number = z * side + x;
                if (x % CHUNK == 1 && z % CHUNK == 1) {
                    cairns.add("{\"id\":\"cairn" + number + "\",\"type\":\"cairn\",\"position\":[" + x * CELL + ",0,"
                            + z * CELL + "]}");
                }
                if (!sent.get(number)) {
                    sent.set(number);
                    (isOpen(x, z) ? open : blocked).add("[" + x + ",0," + z + "]");
                }
                if (!logged.get(number)) {
                    logged.set(number);
                    fresh.append(' ').append(number);
                }
            }
        }
        if (!fresh.isEmpty()) {
            log.println(System.currentTimeMillis() + fresh.toString());
        }
        return "\"entities\":[" + cairns + "],\"cells\":{\"open\":[" + open + "],\"blocked\":[" + blocked + "]}";
    }
}
