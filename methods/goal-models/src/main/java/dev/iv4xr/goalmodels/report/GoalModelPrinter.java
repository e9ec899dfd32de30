package dev.iv4xr.goalmodels.report;

import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Edge;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Element;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Sense;
import dev.iv4xr.goalmodels.outline.GoalModelRollUp;
import dev.iv4xr.goalmodels.outline.Satisfaction;
import dev.iv4xr.reports.results.Terminal;
import dev.iv4xr.reports.results.TestStatus;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a goal model on the console: its tree with each part's satisfaction, and what the run left untested. */
final class GoalModelPrinter {
    private final GoalModelRollUp rollUp;
    private final Terminal terminal;
    private final PrintWriter out;
    private final Map<String, Element> nodes;
    private final Set<String> unfolded = new HashSet<>();

    GoalModelPrinter(GoalModelRollUp rollUp, Terminal terminal, PrintWriter out) {
        this.rollUp = rollUp;
        this.terminal = terminal;
        this.out = out;
        nodes = rollUp.outline().nodes().stream().collect(Collectors.toMap(Element::id, node -> node));
    }

    void print() {
        GoalModelOutline outline = rollUp.outline();
        out.println("Goal model " + SourceExcerpt.printable(outline.name()));
        for (Element agent : outline.nodes()) {
            if (agent.kind() == Kind.AGENT) {
                line(agent.id(), "", "agent " + agent.name(), agent.id());
                unfold(agent.id(), "  ");
                outline.edges().stream()
                        .filter(edge -> edge.kind().isInteraction()
                                && node(edge.to()).agent().equals(agent.id()))
                        .forEach(edge -> line(edge.id(), "  ", describe(edge), edge.id()));
            }
        }
        long all = outline.nodes().stream()
                .filter(node -> node.kind() != Kind.AGENT)
                .count();
        List<Element> idle = rollUp.unexercised();
        out.println("Adequacy: " + (all - idle.size()) + " of " + all + " goals and plans exercised");
        idle.forEach(node -> out.println(
                SourceExcerpt.printable("  not exercised: " + GoalModelOutline.word(node.kind()) + " " + node.id())));
        for (Sense sense : Sense.values()) {
            rollUp.lacking(sense)
                    .forEach(edge -> out.println(
                            SourceExcerpt.printable("  no " + GoalModelOutline.word(sense) + " case: " + edge.id())));
        }
    }

    private Element node(String id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    private String describe(Edge edge) {
        return node(edge.from()).name() + " (" + GoalModelOutline.word(edge.kind()) + ") "
                + node(edge.to()).name();
    }

    /** A part that serves several wholes shows its own parts only once. */
    private void unfold(String id, String indent) {
        if (!unfolded.add(id)) {
            return;
        }
        for (Edge edge : rollUp.parts(id)) {
            Element part = node(edge.from());
            String text =
                    switch (edge.kind()) {
                        case ROOT -> GoalModelOutline.word(part.kind()) + " " + part.name();
                        case USED -> "uses " + part.name();
                        case DELEGATION -> "delegated to " + part.agent();
                        case HELPS -> "+ " + part.name();
                        case HURTS -> "- " + part.name();
                        case MEANS -> "by " + part.name();
                        default -> GoalModelOutline.word(edge.kind()) + " " + part.name();
                    };
            line(edge.id(), indent, text, edge.id(), part.id());
            if (edge.kind() != GoalModelOutline.Relation.DELEGATION) {
                unfold(part.id(), indent + "  ");
            }
        }
    }

    /** @param counted the nodes and edges whose own cases the line counts */
    private void line(String id, String indent, String text, String... counted) {
        List<Satisfaction> cases = Stream.of(counted)
                .flatMap(each -> rollUp.cases(each).stream())
                .map(rollUp::satisfaction)
                .toList();
        Satisfaction satisfaction = rollUp.satisfaction(id);
        TestStatus colour =
                switch (satisfaction) {
                    case SATISFIED, PARTLY_SATISFIED -> TestStatus.PASSED;
                    case DENIED -> TestStatus.FAILED;
                    default -> TestStatus.SKIPPED;
                };
        String word = GoalModelOutline.word(satisfaction);
        out.println("  " + terminal.paint(colour, word) + " ".repeat(18 - word.length()) + indent
                + SourceExcerpt.printable(text)
                + (cases.isEmpty()
                        ? ""
                        : " (" + Collections.frequency(cases, Satisfaction.SATISFIED) + " of " + cases.size()
                                + " passed)"));
    }
}
