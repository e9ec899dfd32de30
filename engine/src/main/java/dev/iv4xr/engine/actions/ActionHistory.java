package dev.iv4xr.engine.actions;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.model.ExplorerAction;
import java.util.List;

/**
 * The actions that an agent chose in one sequence or episode, in order.
 *
 * @param state the model state in which it last chose an action; -1 if it has not chosen one
 * @param sinceChoice how many of the entries came after that choice
 */
public record ActionHistory(List<Entry> entries, int state, int sinceChoice, Body body) {
    /**
     * @param failed whether its goal failed or was cut short, which does not stop an explorer
     * @param cutAfter the cycles after which it was cut short; 0 if it was not
     * @param died whether the agent died meanwhile, and played on
     */
    public record Entry(ExplorerAction action, boolean failed, long cutAfter, boolean died) {
        public Entry(ExplorerAction action, boolean failed) {
            this(action, failed, 0, false);
        }
    }
}
