package dev.iv4xr.engine.steering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Controls that are held together, and the way in which they move the agent.
 *
 * @param angle in radians, before the model's rotation is added
 */
record ControlChoice(Map<String, Double> hold, double angle) {
    /** The single control that leads most nearly the wanted way. */
    static ControlChoice single(ControlModel model, double wanted) {
        return model.movers.stream()
                .map(mover -> new ControlChoice(mover.input().held(1), mover.angle()))
                .max(byFit(model, wanted))
                .orElseThrow();
    }

    /** The one or two controls that lead most nearly the wanted way. */
    static ControlChoice best(ControlModel model, double wanted) {
        List<ControlChoice> choices = new ArrayList<>(List.of(single(model, wanted)));
        for (ControlModel.Mover one : model.movers) {
            for (ControlModel.Mover other : model.movers) {
                double apart = Plane.turn(one.angle(), other.angle());
                double part = Plane.turn(one.angle() + model.rotation, wanted);
                if (apart > 0.6
                        && apart < 2.5
                        && part > 0
                        && part < apart
                        && !one.input().control().equals(other.input().control())) {
                    choices.add(blend(one, other, apart, part));
                }
            }
        }
        return Collections.max(choices, byFit(model, wanted));
    }

    /** Two axes reach any direction between theirs, and two buttons only the middle. */
    private static ControlChoice blend(ControlModel.Mover one, ControlModel.Mover other, double apart, double part) {
        double turned = one.input().isAnalog() && other.input().isAnalog() ? part : apart / 2;
        Map<String, Double> hold =
                new HashMap<>(one.input().held(Math.min(1, Math.sin(apart - turned) / Math.sin(apart))));
        hold.putAll(other.input().held(Math.min(1, Math.sin(turned) / Math.sin(apart))));
        return new ControlChoice(hold, one.angle() + turned);
    }

    private static Comparator<ControlChoice> byFit(ControlModel model, double wanted) {
        return Comparator.comparingDouble(choice -> choice.fit(model, wanted));
    }

    /** The cosine of the angle by which it misses the wanted way. */
    double fit(ControlModel model, double wanted) {
        return Math.cos(angle + model.rotation - wanted);
    }
}
