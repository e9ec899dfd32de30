package dev.iv4xr.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Compares the operations with those on explicit lists of the members. */
class ToggleSubspaceTest {
    private static final List<BitSet> ALL = LongStream.range(0, 64)
            .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
            .toList();

    private static List<BitSet> members(ToggleSubspace coset) {
        return ALL.stream()
                .filter(vector -> coset != null && coset.contains(vector))
                .toList();
    }

    @Test
    void itsOperationsAreThoseOfSets() {
        Random dice = new Random(1);
        for (int round = 0; round < 300; round++) {
            ToggleSubspace coset = ToggleSubspace.of(ALL.get(dice.nextInt(64)));
            for (int left = dice.nextInt(6); left > 0; left--) {
                BitSet vector = ALL.get(dice.nextInt(64));
                List<BitSet> before = members(coset);
                coset = coset.spanning(vector);
                assertThat(members(coset))
                        .isEqualTo(ALL.stream()
                                .filter(each ->
                                        before.contains(each) || before.contains(ToggleSets.difference(each, vector)))
                                .toList());
            }
            BitSet mask = ALL.get(dice.nextInt(64));
            int parity = dice.nextInt(2);
            Predicate<BitSet> test = vector -> vector.stream().filter(mask::get).count() % 2 == parity;
            ToggleSubspace part = coset.where(test);

            assertThat(members(part))
                    .isEqualTo(members(coset).stream().filter(test).toList());
            assertThat(coset.split(mask).stream().flatMap(each -> members(each).stream()))
                    .containsExactlyInAnyOrderElementsOf(members(coset));
            if (part != null) {
                assertThat(coset.containsAll(part)).isTrue();
                assertThat(part.containsAll(coset)).isEqualTo(members(part).equals(members(coset)));
            }
        }
    }
}
