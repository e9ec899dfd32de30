package dev.iv4xr.engine.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FringeTest {
    private static final double ANY = Double.POSITIVE_INFINITY;

    private final Fringe fringe = new Fringe();

    @Test
    void nodesComeOutInTheOrderOfTheirPromise() {
        Random dice = new Random(3);
        for (int count : new int[] {1, 2, 3, 300, 20}) {
            fringe.begin(count);
            double[] promise = new double[count];
            for (int node = 0; node < count; node++) {
                double cost = dice.nextDouble();
                promise[node] = cost + dice.nextDouble();
                fringe.add(node, -1, cost, promise[node] - cost);
            }

            assertThat(IntStream.range(0, count)
                            .map(i -> fringe.next(ANY))
                            .boxed()
                            .toList())
                    .isEqualTo(IntStream.range(0, count)
                            .boxed()
                            .sorted(Comparator.comparing(node -> promise[node]))
                            .toList());
            assertThat(fringe.next(ANY)).isEqualTo(-1);
        }
    }

    @Test
    void ofTwoThatPromiseTheSameTheOneThatHasComeFurtherIsFirst() {
        fringe.begin(2);
        fringe.add(0, -1, 1, 4);
        fringe.add(1, -1, 4, 1);

        assertThat(fringe.next(ANY)).isEqualTo(1);
    }

    @Test
    void aCheaperWayReplacesTheFirstAndTheNodeComesOutOnce() {
        fringe.begin(9);
        assertThat(fringe.improves(4, ANY)).isFalse();
        fringe.add(4, 1, 5, 0);
        assertThat(List.of(fringe.improves(4, 5), fringe.improves(4, 4.9))).containsExactly(false, true);
        fringe.add(4, 2, 3, 0);

        assertThat(List.of(fringe.next(ANY), fringe.next(ANY))).containsExactly(4, -1);
        assertThat(fringe.cost(4)).isEqualTo(3);
        assertThat(fringe.parent(4)).isEqualTo(2);
        assertThat(fringe.improves(4, 1)).isFalse();
    }

    @Test
    void nothingComesOutThatCannotBeatTheBound() {
        fringe.begin(1);
        fringe.add(0, -1, 0, 2);

        assertThat(List.of(fringe.next(2), fringe.next(2.1))).containsExactly(-1, 0);
    }

    @Test
    void aWayThatOnlyTiesWithTheBoundStaysInHoweverFarItHasCome() {
        fringe.begin(1);
        fringe.add(0, -1, 700, 320);

        assertThat(List.of(fringe.next(1020), fringe.next(1020.001))).containsExactly(-1, 0);
    }

    @Test
    void aNewSearchKnowsNothingOfTheLast() {
        fringe.begin(2);
        fringe.add(0, -1, 1, 0);
        fringe.add(1, -1, 2, 0);
        fringe.next(ANY);

        fringe.begin(2);

        assertThat(fringe.improves(0, 9) && fringe.improves(1, 9)).isTrue();
        assertThat(fringe.next(ANY)).isEqualTo(-1);
    }
}
