package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.Watcher;
import dev.iv4xr.engine.navigation.Form;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Notices an agent that walks into the heart of a solid entity, or of a cell that it should not fit in. */
public final class Clipping implements Watcher {
    /** Game seconds in which a thing that has changed may still be swinging to where it is said to be. */
    private static final double SWING = 2;

    /** A box this many times as long as wide is taken for a wall, which fills its whole length. */
    private static final double WALL = 3;

    private final Witness witness;
    private final Map<String, Double> changedAt = new HashMap<>();
    private double interactedAt = Double.NEGATIVE_INFINITY;

    public Clipping(Witness witness) {
        this.witness = witness;
    }

    @Override
    public void after(Command command, Outcome outcome) {
        Belief belief = witness.belief();
        if (belief.cycle() > 0 && belief.interactedAt() == belief.cycle()) {
            interactedAt = witness.time();
        }
        for (Entity entity : belief.changed()) {
            Entity earlier = belief.cycle() == 0 ? entity : belief.entityBefore(entity.id());
            if (earlier == null) {
                changedAt.put(entity.id(), interactedAt);
            } else if (!Objects.equals(Form.of(earlier), Form.of(entity))) {
                changedAt.put(entity.id(), witness.time());
            }
        }
        belief.removed().forEach(changedAt::remove);
        if (command instanceof Command.Move
                && !witness.scope().agent().navigator().wasMoved()) {
            judge(belief.before().self().position(), belief.position());
        }
    }

    private void judge(Vec3 from, Vec3 to) {
        // From within, a thing may be out of sight.
        for (Entity seen : witness.belief().before().entities()) {
            Box heart = Form.of(seen) == null ? null : heart(seen.bounds());
            if (heart != null
                    && !heart.contains(from)
                    && heart.meets(from, to)
                    && witness.belief().knows(seen.id())
                    && witness.time() - changedAt.getOrDefault(seen.id(), Double.NEGATIVE_INFINITY) >= SWING) {
                witness.reportDerailed(seen.id(), null, "the agent walked into '" + seen.id() + "', which is solid");
            }
        }
        witness.scope().agent().navigator().wallAt(to).ifPresent(wall -> {
            Box heart = Box.around(wall, new Vec3(1, 1, 1).times(witness.body().radius()));
            if (!heart.contains(from) && heart.meets(from, to)) {
                witness.reportDerailed("", wall, "the agent walked into the wall at " + wall);
            }
        });
    }

    /** Where no feet can be, whatever the true shape within the box: it may be round, or stand askew. */
    private @Nullable Box heart(Box bounds) {
        double radius = witness.body().radius();
        double height = witness.body().height();
        Vec3 size = bounds.size();
        Vec3 middle = bounds.centre();
        double alongX = (size.x() >= WALL * size.z() ? Math.max(radius, size.x() - 2 * radius) : radius) / 2;
        double alongZ = (size.z() >= WALL * size.x() ? Math.max(radius, size.z() - 2 * radius) : radius) / 2;
        double low = bounds.min().y() - height / 2;
        double high = bounds.max().y() - height / 3;
        return low > high
                ? null
                : new Box(
                        new Vec3(middle.x() - alongX, low, middle.z() - alongZ),
                        new Vec3(middle.x() + alongX, high, middle.z() + alongZ));
    }
}
