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
    private static final int MOST_STEPS = 60;

    private final CheckableModel subject;
    private final List<CheckableModel.Replay> replays = new ArrayList<>();
    private final Map<String, Integer> names = new HashMap<>();
    private final Map<String, Integer> verdicts = new LinkedHashMap<>();

    public CheckReport(CheckableModel subject) {
        this.subject = subject;
    }

    /** Records a result, and returns the lines that describe it. */
    public List<String> add(ModelProperty question, CheckResult answer) {
        String verdict = verdict(answer);
        verdicts.merge(verdict, 1, Integer::sum);
        List<String> lines = new ArrayList<>();
        if (answer instanceof CheckResult.Holds holds) {
            Optional.ofNullable(holds.witness())
                    .ifPresent(trace -> lines.addAll(told("witness", question, trace, "gets to")));
        } else if (answer instanceof CheckResult.Violated violated) {
            if (violated.counterexamples().isEmpty()) {
                lines.add("no run gets to a state where `"
                        + question.conditions().get(0).text() + "` holds");
            }
            violated.counterexamples()
                    .forEach(trace -> lines.addAll(told("counterexample", question, trace, ending(question, trace))));
        } else {
            lines.add(doubt(answer));
        }
        return Stream.concat(
                        Stream.of(String.format(Locale.ROOT, "%-10s %s", verdict, question.name())),
                        lines.stream().map(line -> "  " + line))
                .toList();
    }

    private static String verdict(CheckResult answer) {
        if (answer instanceof CheckResult.Holds || answer instanceof CheckResult.Violated) {
            return answer instanceof CheckResult.Holds ? "holds" : "violated";
        }
        return answer instanceof CheckResult.Vacuous ? "vacuous" : "undecided";
    }

    private String ending(ModelProperty question, ModelRun trace) {
        if (question instanceof ModelProperty.NoDeadEnd) {
            return "gets to the dead end";
        }
        return trace.loop().isEmpty() && subject.graph().isFinal(trace.end()) ? "can go no further than" : "gets to";
    }

    private String doubt(CheckResult answer) {
        if (answer instanceof CheckResult.Unexplored open) {
            return subject.whyOpen(open.node());
        }
        if (answer instanceof CheckResult.Unobserved unknown) {
            return "the model does not say whether `" + unknown.condition().text() + "` holds in "
                    + subject.describe(unknown.node()) + "; to ask only about what is seen, begin with seen('id') &&";
        }
        return answer instanceof CheckResult.Vacuous
                ? "it tested nothing, as a premise is never true where it is asked; add may-be-vacuous: true if that is fine"
                : "the bound was reached in following the formula; raise --bound, or split the formula";
    }

    private List<String> told(String kind, ModelProperty question, ModelRun trace, String ending) {
        String name = kind + " for " + question.name();
        int count = names.merge(name, 1, Integer::sum);
        replays.add(new CheckableModel.Replay(count == 1 ? name : name + " #" + count, question, trace));
        List<String> lines = new ArrayList<>(List.of(
                trace.steps().isEmpty()
                        ? "at the start, in " + subject.describe(0)
                        : "this run " + ending + " " + subject.describe(trace.end()) + ":"));
        lines.addAll(steps(trace.steps(), 1));
        if (!trace.loop().isEmpty()) {
            lines.add("and from there it can repeat this for ever:");
            lines.addAll(steps(trace.loop(), trace.steps().size() + 1));
        }
        return lines;
    }

    private List<String> steps(List<StateGraph.Arc> arcs, int first) {
        List<String> lines = new ArrayList<>();
        arcs.forEach(arc -> lines.add("  " + (first + lines.size()) + ". " + subject.step(arc.label())));
        if (lines.size() > MOST_STEPS) {
            lines.subList(MOST_STEPS / 2, lines.size() - MOST_STEPS / 2).clear();
            lines.add(MOST_STEPS / 2, "  ...");
        }
        return lines;
    }

    public List<CheckableModel.Replay> replays() {
        return replays.stream().filter(subject::isWorthPlaying).toList();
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
                + "; " + subject.extent();
    }
}
