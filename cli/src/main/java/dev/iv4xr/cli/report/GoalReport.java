package dev.iv4xr.cli.report;

import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.outline.Outline;
import dev.iv4xr.specs.outline.Outline.Edge;
import dev.iv4xr.specs.outline.Outline.Element;
import dev.iv4xr.specs.outline.Outline.Kind;
import dev.iv4xr.specs.outline.Outline.Sense;
import dev.iv4xr.specs.outline.RollUp;
import dev.iv4xr.specs.outline.RollUps;
import dev.iv4xr.specs.outline.Standing;
import dev.iv4xr.specs.plan.DerivedFrom;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.yaml.Node;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A goal model on the console: its tree with the standing of each part, and what the run left untested. */
final class GoalReport {
    private final RollUp rollUp;
    private final Terminal terminal;
    private final PrintWriter out;
    private final Map<String, Element> nodes;
    private final Set<String> unfolded = new HashSet<>();

    GoalReport(RollUp rollUp, Terminal terminal, PrintWriter out) {
        this.rollUp = rollUp;
        this.terminal = terminal;
        this.out = out;
        nodes = rollUp.outline().nodes().stream().collect(Collectors.toMap(Element::id, node -> node));
    }

    /** One for each goal model that any of these tests was derived from. */
    static List<RollUp> rollUps(List<TestRecord> records) {
        RollUps rollUps = new RollUps();
        for (TestRecord record : records) {
            TestCase test = record.test();
            DerivedFrom origin = test.written().derivedFrom();
            // As written, since each round of a repeated run has a name of its own.
            if (origin != null && test.written().test().get("name") instanceof Node.Scalar name) {
                Secrets secrets = origin.secrets();
                rollUps.add(
                        origin.outline().digest(),
                        () -> origin.outline().masked(secrets::mask),
                        new RollUp.Tested(
                                test.id(),
                                secrets.mask(name.text()),
                                record.status().label()));
            }
        }
        return rollUps.all();
    }

    void print() {
        Outline outline = rollUp.outline();
        out.println("Goal model " + Excerpt.printable(outline.name()));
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
        idle.forEach(node ->
                out.println(Excerpt.printable("  not exercised: " + Outline.word(node.kind()) + " " + node.id())));
        for (Sense sense : Sense.values()) {
            rollUp.lacking(sense)
                    .forEach(edge ->
                            out.println(Excerpt.printable("  no " + Outline.word(sense) + " case: " + edge.id())));
        }
    }

    private Element node(String id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    private String describe(Edge edge) {
        return node(edge.from()).name() + " (" + Outline.word(edge.kind()) + ") "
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
                        case ROOT -> Outline.word(part.kind()) + " " + part.name();
                        case USED -> "uses " + part.name();
                        case DELEGATION -> "delegated to " + part.agent();
                        case HELPS -> "+ " + part.name();
                        case HURTS -> "- " + part.name();
                        case MEANS -> "by " + part.name();
                        default -> Outline.word(edge.kind()) + " " + part.name();
                    };
            line(edge.id(), indent, text, edge.id(), part.id());
            if (edge.kind() != Outline.Relation.DELEGATION) {
                unfold(part.id(), indent + "  ");
            }
        }
    }

    /** @param counted the nodes and edges whose own cases the line counts */
    private void line(String id, String indent, String text, String... counted) {
        List<Standing> cases = Stream.of(counted)
                .flatMap(each -> rollUp.cases(each).stream())
                .map(rollUp::standing)
                .toList();
        Standing standing = rollUp.standing(id);
        Status colour =
                switch (standing) {
                    case SATISFIED, PARTLY_SATISFIED -> Status.PASSED;
                    case DENIED -> Status.FAILED;
                    default -> Status.SKIPPED;
                };
        String word = Outline.word(standing);
        out.println(
                "  " + terminal.paint(colour, word) + " ".repeat(18 - word.length()) + indent + Excerpt.printable(text)
                        + (cases.isEmpty()
                                ? ""
                                : " (" + Collections.frequency(cases, Standing.SATISFIED) + " of " + cases.size()
                                        + " passed)"));
    }
}
