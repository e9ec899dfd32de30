package dev.iv4xr.learning.report;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Unmasked;

/**
 * The event that reports the score of a finished learning episode.
 *
 * @param phase random, training or trained
 * @param episode its number within the phase
 * @param chance the probability of exploring at each choice
 * @param states how many states the policy now knows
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
