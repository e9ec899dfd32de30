package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineTransition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sequence of transitions from a machine's start. It is a linked list, so paths share their common prefixes. */
final class TransitionPath {
    final @Nullable TransitionPath before;
    final @Nullable MachineTransition last;
    final MachineConfiguration end;
    final int length;

    TransitionPath(MachineConfiguration start) {
        this(null, null, start);
    }

    TransitionPath(@Nullable TransitionPath before, @Nullable MachineTransition last, MachineConfiguration end) {
        this.before = before;
        this.last = last;
        this.end = end;
        length = before == null ? 0 : before.length + 1;
    }

    /** @param edge must be enabled at the end of this path */
    TransitionPath then(MachineTransition edge) {
        return new TransitionPath(this, edge, end.after(edge));
    }

    /** Follows the edges as far as their guards allow. */
    TransitionPath along(List<MachineTransition> edges) {
        TransitionPath run = this;
        for (int i = 0; i < edges.size() && edges.get(i).allows(run.end.store()); i++) {
            run = run.then(edges.get(i));
        }
        return run;
    }

    List<MachineTransition> edges() {
        List<MachineTransition> edges = new ArrayList<>();
        for (TransitionPath run = this; run != null && run.last != null; run = run.before) {
            edges.add(run.last);
        }
        Collections.reverse(edges);
        return edges;
    }
}
