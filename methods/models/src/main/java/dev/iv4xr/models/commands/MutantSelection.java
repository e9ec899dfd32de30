package dev.iv4xr.models.commands;

import dev.iv4xr.commands.options.TestSelection;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.models.mutation.MutantTests;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** The flags of {@code mutate} that choose which mutants to play. */
final class MutantSelection {
    @Option(
            names = "--operator",
            paramLabel = "NAME",
            description = "Only mutants of this kind, such as remove-link. Repeat it for alternatives.")
    private List<String> operators = new ArrayList<>();

    @Option(
            names = "--mutant",
            paramLabel = "TEXT",
            description =
                    "Only the mutants of this name, or else those whose name contains the text. Repeat it for alternatives.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--sample", paramLabel = "N", description = "At most N mutants, drawn at random.")
    private int sample = Integer.MAX_VALUE;

    /** @throws InvalidInputException if a flag is wrong, or no mutant is left */
    List<MutantTests> choose(List<MutantTests> offered, long seed) {
        if (sample < 1) {
            throw new InvalidInputException(null, "--sample must be 1 or more");
        }
        Set<String> known =
                offered.stream().map(candidate -> candidate.mutant().operator()).collect(Collectors.toSet());
        for (String operator : operators) {
            if (!known.contains(operator)) {
                throw new InvalidInputException(
                        null,
                        "no mutant has the operator '" + operator + "'; "
                                + Names.suggest(operator, new TreeSet<>(known)));
            }
        }
        Set<String> allNames =
                offered.stream().map(candidate -> candidate.mutant().name()).collect(Collectors.toSet());
        List<MutantTests> fitting = offered.stream()
                .filter(candidate -> operators.isEmpty()
                        || operators.contains(candidate.mutant().operator()))
                .filter(candidate -> TestSelection.fits(candidate.mutant().name(), names, allNames))
                .toList();
        if (fitting.isEmpty()) {
            throw new InvalidInputException(
                    null, "no mutant fits --operator and --mutant; --list shows all " + offered.size());
        }
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, fitting.size()).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        return order.stream().limit(sample).sorted().map(fitting::get).toList();
    }
}
