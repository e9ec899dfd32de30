package dev.iv4xr.runner.events;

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
 * Joins the events of a test's episodes into one stream, in which cycles and time keep counting. Of episodes that run
 * in parallel, one is passed on as it goes and the others are buffered.
 */
public final class EpisodeEventMerger {
    /** The events of one episode. */
    public final class EpisodeEvents implements Consumer<Event> {
        private final List<Event> waiting = new ArrayList<>();
        private long firstCycle;
        private double firstTime = Double.NaN;
        private boolean ended;

        private EpisodeEvents() {}

        @Override
        public void accept(Event event) {
            synchronized (EpisodeEventMerger.this) {
                if (equals(episodes.peek())) {
                    pass(this, event);
                } else {
                    waiting.add(event instanceof Event.Exchange exchange ? exchange.withoutView() : event);
                }
            }
        }

        /** The offset of its cycles. It is known once all earlier episodes have ended. */
        public long firstCycle() {
            return firstCycle;
        }

        public void end() {
            synchronized (EpisodeEventMerger.this) {
                ended = true;
                for (EpisodeEvents first = episodes.peek(); first != null; first = episodes.peek()) {
                    for (Event event : first.waiting) {
                        pass(first, event);
                    }
                    first.waiting.clear();
                    if (!first.ended) {
                        break;
                    }
                    episodes.remove();
                }
            }
        }
    }

    private final Consumer<Event> out;
    private final Deque<EpisodeEvents> episodes = new ArrayDeque<>();
    private final Map<String, Event.SceneEnded> scenes = new LinkedHashMap<>();
    private Event.@Nullable Moment last;
    private boolean begun;

    public EpisodeEventMerger(Consumer<Event> out) {
        this.out = out;
    }

    public synchronized EpisodeEvents episodeEvents() {
        EpisodeEvents episode = new EpisodeEvents();
        episodes.add(episode);
        return episode;
    }

    private void pass(EpisodeEvents episode, Event event) {
        if (event instanceof Event.SoftFailure) {
            // A test of many episodes reports it as a finding.
            return;
        }
        if (event instanceof Event.EpisodeStarted) {
            if (!begun) {
                out.accept(event);
            }
            begun = true;
        } else if (event instanceof Event.SceneEnded ended) {
            if (scenes.size() < Event.SceneEnded.MAX_SCENES || scenes.containsKey(ended.scene())) {
                scenes.merge(ended.scene(), ended, Event.SceneEnded::then);
            }
        } else {
            out.accept(event instanceof Event.Timed timed ? timed.at(shifted(episode, timed.moment())) : event);
        }
    }

    private Event.Moment shifted(EpisodeEvents episode, Event.Moment moment) {
        if (Double.isNaN(episode.firstTime)) {
            episode.firstCycle = last == null ? 0 : last.cycle() + 1;
            episode.firstTime = last == null ? 0 : last.time() - moment.time();
            if (last != null) {
                out.accept(new Event.WorldReset());
            }
        }
        Event.Moment shifted = new Event.Moment(
                moment.cycle() + episode.firstCycle, moment.time() + episode.firstTime, moment.agent());
        last = last == null || shifted.cycle() >= last.cycle() ? shifted : last;
        return shifted;
    }

    /** Called once all episodes have ended. */
    public synchronized void end() {
        scenes.values().forEach(out);
    }
}
