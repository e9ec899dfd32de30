package dev.iv4xr.labsim.game;

import dev.iv4xr.labrecruits.level.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;

/** Keeps the last few baked levels. Baking is put off until one is played, so that checking a spec stays quick. */
public final class Stages {
    private static final int MOST = 4;

    private final Deque<Stage> recent = new ArrayDeque<>();

    /** A level that is equal to an earlier one is that very level, as its ground goes by identity. */
    public synchronized Stage of(Level level, BooleanSupplier cancelled) {
        Stage stage = recent.stream()
                .filter(baked -> baked.level().equals(level))
                .findFirst()
                .orElseGet(() -> Stage.of(level, cancelled));
        recent.remove(stage);
        recent.addFirst(stage);
        if (recent.size() > MOST) {
            recent.removeLast();
        }
        return stage;
    }
}
