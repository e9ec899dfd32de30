package dev.iv4xr.models.mutation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.connector.Mutant;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.results.FailureJson;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.FailureText;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Reports the results of a mutation analysis, on the console and as mutation.json.
 *
 * @param offered how many mutants the connectors offered, of which only some may have been played
 */
public record MutationReport(List<MutantResult> results, int offered, long seed, Secrets secrets) {
    private static final int VERSION = 1;

    public long count(MutantResult.Kind kind) {
        return results.stream().filter(result -> result.kind() == kind).count();
    }

    /** The share that was killed. An undecided mutant counts against it. */
    public double score() {
        return (double) count(MutantResult.Kind.KILLED) / results.size();
    }

    /** A mutant's name as one line of the console. */
    public static String title(Mutant mutant, Secrets secrets) {
        return SourceExcerpt.printable(subject(mutant, secrets) + ": " + secrets.mask(mutant.name()));
    }

    private static String subject(Mutant mutant, Secrets secrets) {
        String here = Path.of("").toAbsolutePath() + File.separator;
        String subject = secrets.mask(mutant.subject());
        return subject.startsWith(here) ? subject.substring(here.length()) : subject;
    }

    /** Prints the mutants that were not killed, a line for each operator, and the score. */
    public void print(PrintWriter out) {
        for (MutantResult result : results) {
            if (result.kind() != MutantResult.Kind.KILLED) {
                out.println(result.kind().name() + "  " + title(result.mutant(), secrets));
            }
            if (result.kind() == MutantResult.Kind.UNDECIDED && result.cause() != null) {
                out.println("  " + SourceExcerpt.printable(result.cause().test().id()) + ": "
                        + FailureText.headline(result.cause().failure()));
            }
        }
        results.stream()
                .collect(Collectors.groupingBy(
                        result -> result.mutant().operator(), LinkedHashMap::new, Collectors.toList()))
                .forEach((operator, own) -> out.println("  " + SourceExcerpt.printable(operator) + ": "
                        + new MutationReport(own, own.size(), seed, secrets).count(MutantResult.Kind.KILLED) + " of "
                        + own.size()));
        long undecided = count(MutantResult.Kind.UNDECIDED);
        // Rounded down, so that 100% means all.
        long permille = 1000 * count(MutantResult.Kind.KILLED) / results.size();
        out.println("Score " + permille / 10 + "." + permille % 10 + "%: " + count(MutantResult.Kind.KILLED) + " of "
                + results.size() + " mutants killed, " + count(MutantResult.Kind.SURVIVED) + " survived"
                + (undecided == 0 ? "" : ", " + undecided + " undecided")
                + (offered == results.size() ? "." : "; " + (offered - results.size()) + " more were not played."));
    }

    public ObjectNode json() {
        ObjectNode json = Json.object("version", VERSION, "seed", seed, "score", score(), "offered", offered);
        for (MutantResult.Kind kind : MutantResult.Kind.values()) {
            json.put(kind.label(), count(kind));
        }
        results.stream().map(this::json).forEach(json.putArray("mutants")::add);
        return json;
    }

    private ObjectNode json(MutantResult result) {
        Mutant mutant = result.mutant();
        ObjectNode json = Json.object(
                "subject",
                subject(mutant, secrets),
                "operator",
                mutant.operator(),
                "name",
                secrets.mask(mutant.name()),
                "status",
                result.kind().label());
        MutantResult.Cause cause = result.cause();
        if (cause != null) {
            json.put("test", cause.test().id()).set("failure", FailureJson.of(cause.failure()));
        }
        return json;
    }
}
