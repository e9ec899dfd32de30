package dev.iv4xr.reports.shard;

import dev.iv4xr.specs.plan.TestCase;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Assigns tests to shards. It uses only their ids and durations, so machines agree whatever the order of their files.
 */
public final class ShardSplitter {
    private record Piece(TestGroup group, String firstId, long millis) {}

    private record Load(int shard, long millis) {}

    private ShardSplitter() {}

    /**
     * The longest first, each to the shard that has the least so far.
     *
     * @param millis how long tests took in an earlier run; any other counts as their median
     * @return the shard of each test, by its id
     */
    public static SortedMap<String, Integer> assign(List<TestCase> tests, int shards, Map<String, Long> millis) {
        List<Long> known = tests.stream()
                .map(test -> millis.get(test.id()))
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        long usual = known.isEmpty() ? 1 : known.get(known.size() / 2);
        ToLongFunction<TestCase> weight =
                test -> test.skip() != null ? 0 : Math.max(1, millis.getOrDefault(test.id(), usual));
        List<Piece> pieces = TestGroup.of(tests).stream()
                .map(group -> new Piece(
                        group,
                        group.ids().min(Comparator.naturalOrder()).orElseThrow(),
                        group.tests().stream().mapToLong(weight).sum()))
                .sorted(Comparator.comparingLong(Piece::millis).reversed().thenComparing(Piece::firstId))
                .toList();
        Queue<Load> loads =
                new PriorityQueue<>(Comparator.comparingLong(Load::millis).thenComparingInt(Load::shard));
        IntStream.rangeClosed(1, shards).forEach(shard -> loads.add(new Load(shard, 0)));
        SortedMap<String, Integer> dealt = new TreeMap<>();
        for (Piece piece : pieces) {
            Load least = loads.remove();
            piece.group.ids().forEach(id -> dealt.put(id, least.shard));
            loads.add(new Load(least.shard, least.millis + piece.millis));
        }
        return dealt;
    }
}
