package dev.iv4xr.engine.navigation.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpenSetTest {
    private static final double ANY = Double.POSITIVE_INFINITY;

    private final OpenSet openSet = new OpenSet();

    @Test
    void nodesComeOutInTheOrderOfTheirPromise() {
        Random dice = new Random(3);
        for (int count : new int[] {1, 2, 3, 300, 20}) {
            openSet.begin(count);
            double[] promise = new double[count];
            for (int node = 0; node < count; node++) {
                double cost = dice.nextDouble();
                promise[node] = cost + dice.nextDouble();
                openSet.add(node, -1, cost, promise[node] - cost);
            }

            assertThat(IntStream.range(0, count)
                            .map(i -> openSet.next(ANY))
                            .boxed()
                            .toList())
                    .isEqualTo(IntStream.range(0, count)
                            .boxed()
                            .sorted(Comparator.comparing(node -> promise[node]))
                            .toList());
            assertThat(openSet.next(ANY)).isEqualTo(-1);
        }
    }

    @Test
    void ofTwoThatPromiseTheSameTheOneThatHasComeFurtherIsFirst() {
        openSet.begin(2);
        openSet.add(0, -1, 1, 4);
        openSet.add(1, -1, 4, 1);

        assertThat(openSet.next(ANY)).isEqualTo(1);
    }

    @Test
    void aCheaperWayReplacesTheFirstAndTheNodeComesOutOnce() {
        openSet.begin(9);
        assertThat(openSet.improves(4, ANY)).isFalse();
        openSet.add(4, 1, 5, 0);
        assertThat(List.of(openSet.improves(4, 5), openSet.improves(4, 4.9))).containsExactly(false, true);
        openSet.add(4, 2, 3, 0);

        assertThat(List.of(openSet.next(ANY), openSet.next(ANY))).containsExactly(4, -1);
        assertThat(openSet.cost(4)).isEqualTo(3);
        assertThat(openSet.parent(4)).isEqualTo(2);
        assertThat(openSet.improves(4, 1)).isFalse();
    }

    @Test
    void nothingComesOutThatCannotBeatTheBound() {
        openSet.begin(1);
        openSet.add(0, -1, 0, 2);

        assertThat(List.of(openSet.next(2), openSet.next(2.1))).containsExactly(-1, 0);
    }

    @Test
    void aWayThatOnlyTiesWithTheBoundStaysInHoweverFarItHasCome() {
        openSet.begin(1);
        openSet.add(0, -1, 700, 320);

        assertThat(List.of(openSet.next(1020), openSet.next(1020.001))).containsExactly(-1, 0);
    }

    @Test
    void aNewSearchKnowsNothingOfTheLast() {
        openSet.begin(2);
        openSet.add(0, -1, 1, 0);
        openSet.add(1, -1, 2, 0);
        openSet.next(ANY);

        openSet.begin(2);

        assertThat(openSet.improves(0, 9) && openSet.improves(1, 9)).isTrue();
        assertThat(openSet.next(ANY)).isEqualTo(-1);
    }
}
