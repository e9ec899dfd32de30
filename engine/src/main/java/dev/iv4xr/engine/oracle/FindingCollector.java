package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.event.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** Collects the distinct bugs of one test, each with the context of its first occurrence. It is thread-safe. */
public final class FindingCollector<C> {
    /** A game with endlessly many different bugs must not fill the memory. */
    public static final int MAX = 200;

    public record Entry<C>(BugOccurrence first, C context, int count) {}

    private final BiConsumer<Integer, Entry<C>> listener;

    private final BiPredicate<BugOccurrence, BugOccurrence> areApart;
    private final List<Entry<C>> entries = new ArrayList<>();
    private final Set<Oracle> applied = new HashSet<>();
    private final Map<Oracle, String> notApplied = new HashMap<>();

    public FindingCollector() {
        this((number, entry) -> {}, (one, other) -> false);
    }

    /**
     * @param listener called for each occurrence, with the bug's number, counted from 1
     * @param areApart whether two occurrences that look like one bug must still be two findings
     */
    public FindingCollector(
            BiConsumer<Integer, Entry<C>> listener, BiPredicate<BugOccurrence, BugOccurrence> areApart) {
        this.areApart = areApart;
        this.listener = listener;
    }

    public synchronized void add(BugOccurrence occurrence, Supplier<C> context) {
        for (int i = 0; i < entries.size(); i++) {
            Entry<C> known = entries.get(i);
            if (known.first.isOfSameBug(occurrence) && !areApart.test(known.first, occurrence)) {
                entries.set(i, new Entry<>(known.first.inCases(occurrence.cases()), known.context, known.count + 1));
                listener.accept(i + 1, entries.get(i));
                return;
            }
        }
        // The limit must not hide the only finding that fails the test.
        if (entries.size() < MAX || (occurrence.fails() && entries.stream().noneMatch(entry -> entry.first.fails()))) {
            entries.add(new Entry<>(occurrence, context.get(), 1));
            listener.accept(entries.size(), entries.get(entries.size() - 1));
        }
    }

    public synchronized List<Entry<C>> entries() {
        return List.copyOf(entries);
    }

    public synchronized void applied(Oracle oracle) {
        applied.add(oracle);
    }

    public synchronized void notApplied(Oracle oracle, String reason) {
        notApplied.put(oracle, reason);
    }

    /** A failure for each oracle that tested nothing. */
    public synchronized List<Failure> vacuous(List<Oracle> oracles) {
        return oracles.stream()
                .filter(oracle -> !oracle.mayBeVacuous() && !applied.contains(oracle))
                .map(oracle -> Failure.outsideGame(
                        Failure.Kind.VACUOUS,
                        "'" + oracle.name() + "' tested nothing: "
                                + notApplied.getOrDefault(oracle, "it never applied")
                                + "; add may-be-vacuous: true if that is fine",
                        oracle.source()))
                .toList();
    }
}
