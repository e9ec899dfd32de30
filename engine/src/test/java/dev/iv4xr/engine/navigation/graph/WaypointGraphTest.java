package dev.iv4xr.engine.navigation.graph;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.TextLayouts.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WaypointGraphTest {
    /** Both ways between 0 and 1, one way from 1 to 2, and 3 all alone. */
    private final WaypointGraph graph =
            new WaypointGraph(graph(List.of(at(1, 1), at(5, 1), at(5, 9), at(-5, 1)), 0, 1, 1, 0, 1, 2), BODY);

    @Test
    void anEdgeLeadsOneWay() {
        assertThat(graph.neighbours(1)).containsExactly(0, 2);
        assertThat(graph.neighbours(2)).isEmpty();
        assertThat(graph.length(1, 2)).isEqualTo(8);
        assertThat(graph.lowerBoundTo(at(4, 5)).applyAsDouble(0)).isEqualTo(5);
    }

    @Test
    void feetOnANodeEnterThere() {
        assertThat(graph.entries(new Vec3(1.01, 0.4, 1))).containsExactly(0);
        assertThat(graph.entries(new Vec3(1.01, 0.6, 1))).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void feetOnAnEdgeMayOnlyGoWhereItLeads() {
        assertThat(graph.entries(at(2, 1.2))).containsExactlyInAnyOrder(0, 1);
        assertThat(graph.entries(at(5, 2))).containsExactly(2);
    }

    @Test
    void feetOffAllEdgesHeadForTheNearestNode() {
        assertThat(graph.entries(at(0, 1))).containsExactly(0);
        assertThat(graph.entries(at(-4, 1))).containsExactly(3);
        assertThat(new WaypointGraph(graph(List.of()), BODY).entries(Vec3.ZERO)).isEmpty();
    }

    @Test
    void theChartHasAThinRibbonForEachEdge() {
        Mesh chart = new WaypointGraph(graph(List.of(at(0, 0), at(6, 8)), 0, 1), BODY).toMesh();

        assertThat(chart.vertices())
                .extracting(corner -> corner.times(16).rounded())
                .containsExactly(at(0.8, -0.6), at(96.8, 127.4), at(95.2, 128.6), at(-0.8, 0.6));
    }

    @Test
    void theEntryIsOnTheNearestEdgeEvenIfThatIsLongOrFarAway() {
        List<Vec3> nodes = new ArrayList<>(List.of(new Vec3(-500, 0, 9), new Vec3(500, 0, 9)));
        List<Graph.Edge> edges = new ArrayList<>(List.of(new Graph.Edge(0, 1)));
        for (int i = 0; i < 1000; i++) {
            nodes.add(new Vec3(i, 0, 0));
            edges.add(new Graph.Edge(i + 2, Math.min(i + 3, 1001)));
        }
        WaypointGraph graph = new WaypointGraph(new Graph(nodes, edges), new Body(0.5, 2, 1.8, 10, 1, 1, 0.1));

        assertThat(graph.entries(new Vec3(20.5, 0, 5))).containsExactly(1);
        assertThat(graph.entries(new Vec3(20.5, 0, 4))).containsExactly(23);
        assertThat(graph.entries(new Vec3(20.5, 0, -900))).containsExactly(23);
    }
}
