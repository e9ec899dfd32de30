package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Unmasked;
import java.util.List;
import java.util.Map;

/**
 * The event that reports an action chosen in a scriptless test.
 *
 * @param state the number of the model's state
 * @param offered some of the actions that could have been chosen
 * @param picture the file of the state's screenshot; empty if there is none
 */
public record ActionChosen(
        Event.Moment moment,
        int sequence,
        int state,
        List<String> offered,
        String chosen,
        @Unmasked String picture,
        @Unmasked Map<String, Double> coverage,
        double wallSeconds)
        implements Event.Timed {
    @Override
    public ActionChosen at(Event.Moment other) {
        return new ActionChosen(other, sequence, state, offered, chosen, picture, coverage, wallSeconds);
    }
}
