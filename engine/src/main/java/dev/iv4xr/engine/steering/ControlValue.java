package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.connector.Control;
import java.util.Map;
import java.util.stream.Stream;

/** A button pressed, or an axis pushed all the way to one side. */
public record ControlValue(Control control, double value) {
    public static Stream<ControlValue> of(Control control) {
        return control.kind() == Control.Kind.AXIS
                ? Stream.of(new ControlValue(control, 1), new ControlValue(control, -1))
                : Stream.of(new ControlValue(control, 1));
    }

    public boolean isAnalog() {
        return control.kind() == Control.Kind.AXIS;
    }

    /** @param strength from 0 to 1; a button ignores it */
    Map<String, Double> held(double strength) {
        return Map.of(control.name(), isAnalog() ? Math.round(value * strength * 1000) / 1000.0 : value);
    }

    public void addTo(Map<String, Double> held) {
        held.put(control.name(), value);
    }
}
