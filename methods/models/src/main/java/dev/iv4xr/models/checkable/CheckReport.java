package dev.iv4xr.models.checkable;

import dev.iv4xr.models.checking.CheckResult;
import dev.iv4xr.models.checking.ModelProperty;
import dev.iv4xr.models.checking.ModelRun;
import dev.iv4xr.models.machine.StateGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the results of checking one model, as lines to print and as runs to replay. */
public final class CheckReport {
    /** Of a longer run, only the two ends are printed. */
    private static final int MAX_STEPS = 60;

    private final CheckableModel checkable;
    private final List<CheckableModel.Replay> replays = new ArrayList<>();
    private final Map<String, Integer> names = new HashMap<>();
    private final Map<String, Integer> verdicts = new LinkedHashMap<>();

    public CheckReport(CheckableModel checkable) {
        this.checkable = checkable;
    }

    /** Records a result, and returns the lines that describe it. */
    public List<String> add(ModelProperty property, CheckResult result) {
        String verdict = verdict(result);
        verdicts.merge(verdict, 1, Integer::sum);
        List<String> lines = new ArrayList<>();
        if (result instanceof CheckResult.Holds holds) {
            Optional.ofNullable(holds.witness())
                    .ifPresent(run -> lines.addAll(describeRun("witness", property, run, "gets to")));
        } else if (result instanceof CheckResult.Violated violated) {
            if (violated.counterexamples().isEmpty()) {
                lines.add("no run gets to a state where `"
                        + property.conditions().get(0).text() + "` holds");
            }
            violated.counterexamples()
                    .forEach(run -> lines.addAll(describeRun("counterexample", property, run, ending(property, run))));
        } else {
            lines.add(whyUndecided(result));
        }
        return Stream.concat(
                        Stream.of(String.format(Locale.ROOT, "%-10s %s", verdict, property.name())),
                        lines.stream().map(line -> "  " + line))
                .toList();
    }

    private static String verdict(CheckResult result) {
        if (result instanceof CheckResult.Holds || result instanceof CheckResult.Violated) {
            return result instanceof CheckResult.Holds ? "holds" : "violated";
        }
        return result instanceof CheckResult.Vacuous ? "vacuous" : "undecided";
    }

    private String ending(ModelProperty property, ModelRun run) {
        if (property instanceof ModelProperty.NoDeadEnd) {
            return "gets to the dead end";
        }
        return run.loop().isEmpty() && checkable.graph().isFinal(run.end()) ? "can go no further than" : "gets to";
    }

    private String whyUndecided(CheckResult result) {
        if (result instanceof CheckResult.Unexplored open) {
            return checkable.whyOpen(open.node());
        }
        if (result instanceof CheckResult.Unobserved unknown) {
            return "the model does not say whether `" + unknown.condition().text() + "` holds in "
                    + checkable.describe(unknown.node()) + "; to ask only about what is seen, begin with seen('id') &&";
        }
        return result instanceof CheckResult.Vacuous
                ? "it tested nothing, as a premise is never true where it is asked; add may-be-vacuous: true if that is fine"
                : "the bound was reached in following the formula; raise --bound, or split the formula";
    }

    private List<String> describeRun(String kind, ModelProperty property, ModelRun run, String ending) {
        String name = kind + " for " + property.name();
        int count = names.merge(name, 1, Integer::sum);
        replays.add(new CheckableModel.Replay(count == 1 ? name : name + " #" + count, property, run));
        List<String> lines = new ArrayList<>(List.of(
                run.steps().isEmpty()
                        ? "at the start, in " + checkable.describe(0)
                        : "this run " + ending + " " + checkable.describe(run.end()) + ":"));
        lines.addAll(steps(run.steps(), 1));
        if (!run.loop().isEmpty()) {
            lines.add("and from there it can repeat this for ever:");
            lines.addAll(steps(run.loop(), run.steps().size() + 1));
        }
        return lines;
    }

    private List<String> steps(List<StateGraph.Arc> arcs, int first) {
        List<String> lines = new ArrayList<>();
        arcs.forEach(arc -> lines.add("  " + (first + lines.size()) + ". " + checkable.step(arc.label())));
        if (lines.size() > MAX_STEPS) {
            lines.subList(MAX_STEPS / 2, lines.size() - MAX_STEPS / 2).clear();
            lines.add(MAX_STEPS / 2, "  ...");
        }
        return lines;
    }

    public List<CheckableModel.Replay> replays() {
        return replays.stream().filter(checkable::isWorthPlaying).toList();
    }

    public boolean allHold() {
        return verdicts.keySet().equals(Set.of("holds"));
    }

    public String summary() {
        return verdicts.entrySet().stream()
                        .map(verdict -> verdict.getValue() + " "
                                + (verdict.getKey().equals("holds") && verdict.getValue() > 1
                                        ? "hold"
                                        : verdict.getKey()))
                        .collect(Collectors.joining(", "))
                + "; " + checkable.extent();
    }
}
