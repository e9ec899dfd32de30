package dev.iv4xr.models.commands;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import picocli.CommandLine.Option;

/** The {@code --bound} flag, which limits an exact search. */
final class BoundOption {
    private static final int MAX = 10_000_000;

    @Option(
            names = "--bound",
            paramLabel = "N",
            description = "The most configurations of a written model to search exactly. Default: 200000.")
    private int bound = 200_000;

    int value() {
        if (bound < 1 || bound > MAX) {
            throw new InvalidInputException(null, "--bound must be from 1 to the limit of 10,000,000");
        }
        return bound;
    }
}
