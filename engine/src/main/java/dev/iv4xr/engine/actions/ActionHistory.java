package dev.iv4xr.engine.actions;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.model.ExplorerAction;
import java.util.List;

/**
 * All that an explorer has done in one sequence, in order.
 *
 * @param state the one in which it last chose an action; -1 if it has not
 * @param sinceChoice how many of the legs have come since
 */
public record ActionHistory(List<Entry> entries, int state, int sinceChoice, Body body) {
    /** @param failed whether its goal failed, which does not stop an explorer */
    public record Entry(ExplorerAction action, boolean failed) {}
}
