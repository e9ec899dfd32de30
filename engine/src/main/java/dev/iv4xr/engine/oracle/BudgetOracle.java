package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Frames;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Judges a budget at the end of an episode: over all of it, and over each region by itself, since the percentiles of a
 * long run hide one slow room. The figures go in a finding's values, so that its message is the same each time.
 */
final class BudgetOracle implements AgentWatcher {
    private static final double CELL_RADII = 8;
    /** A running agent must not skip cells, or one room would fall into several regions. */
    private static final double CELL_SECONDS = 0.5;

    private static final int MAX_REGIONS = 10;
    private static final double MEMORY_STEP = 1.25;

    private final PerformanceBudget.Measure measure;
    private final List<PerformanceBudget.Limit> limits;
    private final AgentOracle watch;
    private final Histogram histogram = new Histogram();
    private final BudgetTally whole;
    private final BudgetMap map;
    private boolean cpuOnly;

    BudgetOracle(PerformanceBudget budget, AgentOracle watch) {
        measure = budget.measure();
        limits = budget.limits();
        this.watch = watch;
        whole = new BudgetTally(budget.limits());
        map = new BudgetMap(budget.limits());
        watch.context()
                .notApplied(
                        watch.oracle(),
                        "the game reported no " + (isMemory() ? "memory" : "frames") + " outside of loading");
    }

    private boolean isMemory() {
        return measure == PerformanceBudget.Measure.MEMORY;
    }

    @Override
    public void frames(Frames frames) {
        List<Double> samples = measure.of(frames);
        if (!samples.isEmpty()) {
            cpuOnly |= frames.cpuOnly();
            samples.forEach(histogram::add);
            samples.forEach(whole::add);
            BudgetMap.Cell cell = cell();
            map.add(
                    cell,
                    samples,
                    () -> new BudgetMap.Spot(cell, watch.belief().position(), watch.failure("", List.of()), where()));
        }
    }

    private double cellSide() {
        return Math.max(
                CELL_RADII * watch.body().radius(), CELL_SECONDS * watch.body().speed());
    }

    private BudgetMap.Cell cell() {
        Vec3 at = watch.belief().position().times(1 / cellSide());
        return new BudgetMap.Cell(
                watch.scope().agent().scene(),
                watch.belief().now().hasBody()
                        ? new Grid.Cell((int) Math.round(at.x()), (int) Math.round(at.y()), (int) Math.round(at.z()))
                        : null);
    }

    private String where() {
        Belief belief = watch.belief();
        String scene = belief.now().scene().isEmpty()
                ? ""
                : " in the scene '" + belief.now().scene() + "'";
        if (!belief.now().hasBody()) {
            return scene;
        }
        Vec3 feet = belief.position();
        String near = belief.entities().stream()
                .filter(entity ->
                        !entity.is(Role.MOBILE) && !belief.isTransient(entity.id()) && !belief.isCarried(entity.id()))
                .filter(entity ->
                        entity.position().distanceTo(feet) <= watch.body().sight())
                .min(Comparator.comparingDouble(entity -> entity.position().distanceTo(feet)))
                .map(entity -> " near '" + entity.id() + "'")
                .orElse("");
        return near + scene + " at " + watch.scope().show(feet);
    }

    @Override
    public void end(boolean completed) {
        List<BudgetMap.Region> breaches = breaches();
        if (breaches.isEmpty() && whole.count() > 0) {
            watch.pass();
        }
        breaches.forEach(this::report);
    }

    private List<BudgetMap.Region> breaches() {
        List<BudgetMap.Region> regions = map.regions(tally -> !tally.broken().isEmpty());
        List<PerformanceBudget.Limit> broken = whole.broken();
        List<BudgetMap.Region> clear = regions.stream()
                .filter(region -> !region.tally().clearlyBroken().isEmpty())
                .toList();
        if (clear.isEmpty() && !broken.isEmpty()) {
            // The samples over the limit are scattered, so the region with most of them stands for all.
            return map.regions(tally -> true).stream()
                    .max(Comparator.comparingLong(region -> region.tally().over(broken.get(0))))
                    .stream()
                    .toList();
        }
        // Memory that has grown stays high wherever the agent goes, so only the first place tells anything.
        return clear.stream().limit(isMemory() ? 1 : MAX_REGIONS).toList();
    }

    private void report(BudgetMap.Region region) {
        BudgetMap.Spot spot = isMemory() ? region.spots().get(0) : region.middle();
        String problem = isMemory()
                ? "the game goes over its budget" + spot.where()
                : "frames are over budget" + spot.where() + (cpuOnly ? " (CPU only)" : "");
        Failure failure = spot.failure()
                .reworded(Failure.Kind.ORACLE, watch.oracle().name() + ": " + problem)
                .withValues(values(region.tally()));
        if (isMemory()) {
            watch.reportCases("", excesses(), failure);
        } else {
            watch.report(
                    "",
                    spot.cell().scene(),
                    spot.cell().index() == null ? null : region.bounds(2 * cellSide()),
                    false,
                    failure);
        }
    }

    /** All the steps that the memory has passed, so that a known excess excuses a smaller one and no larger. */
    private List<String> excesses() {
        double budget =
                limits.stream().mapToDouble(PerformanceBudget.Limit::most).min().orElseThrow();
        return DoubleStream.iterate(budget, step -> step > 0 && step < whole.worst(), step -> step * MEMORY_STEP)
                .mapToObj(step -> "over " + measure.show(Math.floor(step)))
                .toList();
    }

    private List<String> values(BudgetTally there) {
        List<String> values = new ArrayList<>();
        Stream.concat(there.clearlyBroken().stream(), whole.broken().stream())
                .distinct()
                .forEach(limit -> {
                    values.add(measure.samples + " there over the " + limit.label() + " budget of "
                            + measure.show(limit.most()) + " = " + there.over(limit) + " of " + there.count());
                    values.add(limit.label() + " of all " + whole.count() + " " + measure.samples + " = "
                            + measure.show(histogram.percentile(limit.percentile())));
                });
        values.add("worst there = " + measure.show(there.worst()));
        return values;
    }
}
