package dev.iv4xr.specs.run;

import dev.iv4xr.engine.event.Event;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Joins the events of a test's episodes into one stream, whose cycles and time count on. Of episodes that run side by
 * side, one is passed on as it goes and the others wait their turn.
 */
public final class Splicer {
    /** The events of one episode. */
    public final class Strand implements Consumer<Event> {
        private final String label;
        private final List<Event> waiting = new ArrayList<>();
        private long firstCycle;
        private double firstTime = Double.NaN;
        private boolean ended;

        private Strand(String label) {
            this.label = label;
        }

        @Override
        public void accept(Event event) {
            synchronized (Splicer.this) {
                if (equals(strands.peek())) {
                    pass(this, event);
                } else {
                    waiting.add(event instanceof Event.Turn turn ? turn.light() : event);
                }
            }
        }

        /** What its cycles are shifted by. It is known once all earlier strands have ended. */
        public long firstCycle() {
            return firstCycle;
        }

        public void end() {
            synchronized (Splicer.this) {
                ended = true;
                for (Strand first = strands.peek(); first != null; first = strands.peek()) {
                    for (Event event : first.waiting) {
                        pass(first, event);
                    }
                    first.waiting.clear();
                    if (!first.ended) {
                        break;
                    }
                    strands.remove();
                }
            }
        }
    }

    private final Consumer<Event> out;
    private final Deque<Strand> strands = new ArrayDeque<>();
    private final Map<String, Event.Ended> scenes = new LinkedHashMap<>();
    private Event.@Nullable Moment last;
    private boolean begun;

    public Splicer(Consumer<Event> out) {
        this.out = out;
    }

    /** @param label what the episode is called, such as "sequence 2" */
    public synchronized Strand strand(String label) {
        Strand strand = new Strand(label);
        strands.add(strand);
        return strand;
    }

    private void pass(Strand strand, Event event) {
        if (event instanceof Event.SoftFailure) {
            // A test of many episodes reports it as a finding.
            return;
        }
        if (event instanceof Event.Began) {
            if (!begun) {
                out.accept(event);
            }
            begun = true;
        } else if (event instanceof Event.Ended ended) {
            if (scenes.size() < Event.Ended.MOST_SCENES || scenes.containsKey(ended.scene())) {
                scenes.merge(ended.scene(), ended, Event.Ended::then);
            }
        } else {
            out.accept(event instanceof Event.Timed timed ? timed.at(shifted(strand, timed.moment())) : event);
        }
    }

    private Event.Moment shifted(Strand strand, Event.Moment moment) {
        if (Double.isNaN(strand.firstTime)) {
            strand.firstCycle = last == null ? 0 : last.cycle() + 1;
            strand.firstTime = last == null ? 0 : last.time() - moment.time();
            if (last != null) {
                out.accept(
                        new Event.Anew(new Event.Moment(strand.firstCycle, last.time(), moment.agent()), strand.label));
            }
        }
        Event.Moment shifted =
                new Event.Moment(moment.cycle() + strand.firstCycle, moment.time() + strand.firstTime, moment.agent());
        last = last == null || shifted.cycle() >= last.cycle() ? shifted : last;
        return shifted;
    }

    /** Once all strands have ended. */
    public synchronized void end() {
        scenes.values().forEach(out);
    }
}
