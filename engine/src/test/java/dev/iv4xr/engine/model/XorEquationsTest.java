package dev.iv4xr.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class XorEquationsTest {
    private static final int UNKNOWNS = 5;

    private static BitSet bits(int mask) {
        return BitSet.valueOf(new long[] {mask});
    }

    private static boolean isOdd(int mask) {
        return Integer.bitCount(mask) % 2 == 1;
    }

    @Test
    void theyTellExactlyWhatAllSolutionsAgreeOn() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 20; round++) {
            XorEquations equations = new XorEquations();
            List<Integer> solutions = IntStream.range(0, 1 << UNKNOWNS).boxed().toList();
            for (int i = 0; i < 7; i++) {
                int terms = random.nextInt(1 << UNKNOWNS);
                boolean odd = random.nextBoolean();
                List<Integer> left = solutions.stream()
                        .filter(solution -> isOdd(solution & terms) == odd)
                        .toList();
                assertThat(equations.add(bits(terms), odd)).isEqualTo(!left.isEmpty());
                solutions = left.isEmpty() ? solutions : left;

                int asked = random.nextInt(1 << UNKNOWNS);
                assertThat(equations.isOdd(bits(asked))).isEqualTo(agreed(solutions, asked));
                assertThat(equations.isSet(2)).isEqualTo(agreed(solutions, 1 << 2));
            }
        }
    }

    private static Optional<Boolean> agreed(List<Integer> solutions, int terms) {
        Set<Boolean> answers =
                solutions.stream().map(solution -> isOdd(solution & terms)).collect(Collectors.toSet());
        return answers.size() == 1 ? answers.stream().findAny() : Optional.empty();
    }
}
