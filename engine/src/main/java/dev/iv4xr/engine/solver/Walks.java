package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.Atlas;
import dev.iv4xr.engine.navigation.Form;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The cheapest walks from one place to every area of an atlas, with the fixtures as some uses would leave them. */
final class Walks {
    static final double ONE_WAY = 1e4;

    private record Arrival(
            Atlas.Place place, double cost, @Nullable Arrival before) implements Comparable<Arrival> {
        @Override
        public int compareTo(Arrival other) {
            return Double.compare(cost, other.cost);
        }
    }

    private final Atlas atlas;
    private final @Nullable Arrival[] arrivals;
    /** For each area, the cost of the best way found so far. */
    private final double[] least;

    /** @param toll the cost of walking where a form would stand; infinite if that cannot be done */
    Walks(Atlas atlas, Atlas.Place from, ToDoubleFunction<Form> toll) {
        this.atlas = atlas;
        arrivals = new Arrival[atlas.areas().size()];
        least = new double[arrivals.length];
        Arrays.fill(least, Odds.NEVER);
        PriorityQueue<Arrival> open = new PriorityQueue<>();
        for (Arrival at = new Arrival(from, 0, null); at != null; at = open.poll()) {
            if (arrivals[at.place.area()] == null) {
                arrivals[at.place.area()] = at;
                expand(at, toll, open);
            }
        }
    }

    private void expand(Arrival at, ToDoubleFunction<Form> toll, Queue<Arrival> open) {
        Atlas.Area area = atlas.areas().get(at.place.area());
        for (Atlas.Place exit : area.exits()) {
            if (arrivals[exit.area()] != null) {
                continue;
            }
            double cost = at.cost + at.place.distanceTo(exit);
            // What may not be undone comes last.
            cost += area.oneWay().contains(exit.area()) ? ONE_WAY : 0;
            List<Form> covers = atlas.areas().get(exit.area()).covers();
            for (int i = 0; i < covers.size() && cost < least[exit.area()]; i++) {
                // A toll is paid once, but a body that is caught by a fixture can only leave it.
                double due = toll.applyAsDouble(covers.get(i));
                cost += due > 0 && Double.isFinite(due) && area.covers().contains(covers.get(i)) ? 0 : due;
            }
            if (cost < least[exit.area()]) {
                least[exit.area()] = cost;
                open.add(new Arrival(exit, cost, at));
            }
        }
    }

    double costTo(Atlas.Place place) {
        Arrival arrival = arrivals[place.area()];
        return arrival == null ? Odds.NEVER : arrival.cost + arrival.place.distanceTo(place);
    }

    /** The one that is cheapest to get to, if any can be got to. */
    Optional<Atlas.Place> nearest(List<Atlas.Place> places) {
        return places.stream()
                .filter(place -> arrivals[place.area()] != null)
                .min(Comparator.comparingDouble(this::costTo));
    }

    /** The forms that must be out of the way for the walk there. */
    Set<Form> through(Atlas.Place place) {
        Set<Form> forms = new LinkedHashSet<>();
        for (Arrival at = arrivals[place.area()]; at != null; at = at.before) {
            forms.addAll(atlas.areas().get(at.place.area()).covers());
        }
        return forms;
    }

    /** The fixtures that stand between what can be reached and what cannot. */
    Set<String> blockers(ToDoubleFunction<Form> toll) {
        Walks forced = new Walks(atlas, atlas.start(), form -> Math.min(toll.applyAsDouble(form), 1e6));
        Set<String> blockers = new TreeSet<>();
        for (int area = 0; area < arrivals.length; area++) {
            Arrival beyond = forced.arrivals[area];
            if (arrivals[area] == null
                    && beyond != null
                    && beyond.cost < 2e6
                    && atlas.areas().get(area).covers().isEmpty()) {
                forced.through(beyond.place).stream()
                        .filter(form -> Double.isInfinite(toll.applyAsDouble(form)))
                        .forEach(form -> blockers.add(form.entity()));
            }
        }
        return blockers;
    }
}
