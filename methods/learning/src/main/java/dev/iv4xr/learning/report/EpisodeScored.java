package dev.iv4xr.learning.report;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Unmasked;

/**
 * An episode of a test that learns has ended.
 *
 * @param phase random, training or trained
 * @param episode its number within the phase
 * @param chance that of leaving the best way at a choice
 * @param states how many the policy now knows
 */
public record EpisodeScored(
        @Unmasked String phase,
        int episode,
        double reward,
        int actions,
        long cycles,
        boolean won,
        boolean died,
        double chance,
        int states)
        implements Event {}
