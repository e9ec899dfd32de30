package dev.iv4xr.goalmodels.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.goalmodels.outline.GoalModelOutline.Case;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Edge;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Element;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Level;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Relation;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Sense;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoalModelRollUpTest {
    /**
     * The satisfaction of a node with two parts. Each part and each edge has one case, which gives the four statuses.
     */
    private static Satisfaction whole(Relation first, Relation second, Sense sense, String statuses) {
        List<Element> nodes = new ArrayList<>();
        nodes.add(new Element("whole", first.isContribution() ? Kind.SOFTGOAL : Kind.GOAL, "whole", "agent"));
        List<Edge> edges = List.of(Edge.of(first, "a", "whole"), Edge.of(second, "b", "whole"));
        List<Case> cases = new ArrayList<>();
        for (Edge edge : edges) {
            String id = edge.from();
            nodes.add(new Element(id, first == Relation.MEANS ? Kind.PLAN : Kind.GOAL, id, "agent"));
            cases.add(new Case(id, Level.PLAN, Sense.POSITIVE, id, List.of(id)));
            Sense its = edge.kind() == Relation.HURTS ? Sense.NEGATIVE : sense;
            cases.add(new Case(edge.id(), Level.GOAL, its, edge.id(), List.of("whole")));
        }
        List<GoalModelRollUp.CaseResult> tests = new ArrayList<>();
        for (String status : statuses.split(" ")) {
            String name = cases.get(tests.size()).name();
            tests.add(new GoalModelRollUp.CaseResult(name, name, status));
        }
        return new GoalModelRollUp(new GoalModelOutline("m", "", nodes, edges, cases), tests).satisfaction("whole");
    }

    @Test
    void eachKindOfEdgeCarriesResultsAsDocumented() {
        """
        AND   AND   | passed - passed -                | SATISFIED
        AND   AND   | passed - expected-failure -      | DENIED
        AND   AND   | passed - skipped -               | INCOMPLETE
        AND   AND   | error - interrupted -            | UNTESTED
        OR    OR    | failed - passed -                | SATISFIED
        OR    OR    | failed - not-run -               | INCOMPLETE
        OR    OR    | failed - failed -                | DENIED
        MEANS MEANS | passed passed failed failed      | SATISFIED
        MEANS MEANS | passed failed failed passed      | DENIED
        MEANS MEANS | passed - passed -                | UNTESTED
        MEANS MEANS | - passed - passed                | INCOMPLETE
        HELPS HELPS | passed passed passed passed      | PARTLY_SATISFIED
        HELPS HURTS | passed passed passed passed      | MIXED
        HURTS HURTS | passed passed passed passed      | PARTLY_DENIED
        HELPS HELPS | passed passed passed failed      | PARTLY_DENIED
        HELPS HURTS | failed passed passed passed      | DENIED
        HELPS HURTS | passed passed passed -           | INCOMPLETE
        HELPS HELPS | passed - passed -                | UNTESTED
        """.lines().forEach(row -> {
            String[] cells = row.split(" *\\| ");
            String[] kinds = cells[0].split(" +");
            assertThat(whole(Relation.valueOf(kinds[0]), Relation.valueOf(kinds[1]), Sense.POSITIVE, cells[1]))
                    .as(row)
                    .hasToString(cells[2]);
        });
    }

    @Test
    void negativeCasesAloneSatisfyNothing() {
        assertThat(whole(Relation.MEANS, Relation.MEANS, Sense.NEGATIVE, "passed passed passed passed"))
                .isEqualTo(Satisfaction.INCOMPLETE);
    }
}
