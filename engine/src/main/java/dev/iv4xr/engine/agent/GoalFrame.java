package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.connector.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running goal in the agent's goal stack, as reports show it. Closing a frame also closes its open children. */
public final class GoalFrame {
    private final @Nullable GoalFrame parent;
    private final String label;
    private final @Nullable Source source;
    private final List<GoalFrame> open = new ArrayList<>(1);

    private GoalFrame(@Nullable GoalFrame parent, String label, @Nullable Source source) {
        this.parent = parent;
        this.label = label;
        this.source = source;
    }

    /**
     * The frame that all of an agent's goals run in.
     *
     * @param owner the agent's name in goal paths; empty if it is the only agent
     */
    public static GoalFrame root(String owner, @Nullable Source source) {
        return new GoalFrame(null, owner, source);
    }

    public GoalFrame open(String name, @Nullable Source place, AgentLog log) {
        GoalFrame child = new GoalFrame(this, name, place == null ? source : place);
        open.add(child);
        log.goal(child, "started");
        return child;
    }

    public void close(String status, AgentLog log) {
        while (!open.isEmpty()) {
            open.get(open.size() - 1).close(status, log);
        }
        if (parent != null) {
            parent.open.remove(this);
            log.goal(this, status);
        }
    }

    public void abandonChildren(String status, AgentLog log) {
        List.copyOf(open).forEach(child -> child.close(status, log));
    }

    /** The number of enclosing goals, not counting the root. */
    int depth() {
        return parent == null ? -1 : parent.depth() + 1;
    }

    /** Empty for the root. */
    public String label() {
        return parent == null ? "" : label;
    }

    public @Nullable Source source() {
        return source;
    }

    /** The labels from the outermost goal down to this one. */
    public List<String> path() {
        Deque<String> path = new ArrayDeque<>();
        for (GoalFrame frame = this; frame != null; frame = frame.parent) {
            if (!frame.label.isEmpty()) {
                path.addFirst(frame.label);
            }
        }
        return List.copyOf(path);
    }
}
