package dev.iv4xr.labsim.game;

import dev.iv4xr.labrecruits.level.LabLevel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;

/** Keeps the last few baked levels. Baking is put off until one is played, so that checking a spec stays quick. */
public final class BakedLevelCache {
    private static final int MOST = 4;

    private final Deque<BakedLevel> recent = new ArrayDeque<>();

    /** A level that is equal to an earlier one is that very level, as its ground goes by identity. */
    public synchronized BakedLevel of(LabLevel level, BooleanSupplier cancelled) {
        BakedLevel stage = recent.stream()
                .filter(baked -> baked.level().equals(level))
                .findFirst()
                .orElseGet(() -> BakedLevel.of(level, cancelled));
        recent.remove(stage);
        recent.addFirst(stage);
        if (recent.size() > MOST) {
            recent.removeLast();
        }
        return stage;
    }
}
