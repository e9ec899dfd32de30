package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.util.ArrayList;
import java.util.List;

/** Formats a failure, in the same words for the console, junit.xml and the JUnit Platform. */
public final class FailureText {

    private FailureText() {}

    public static String headline(Failure failure) {
        return failure.kind().label() + ": " + SourceExcerpt.printable(failure.message());
    }

    /** The place, the spec line, the path of goals, the values seen, the cycle and the position. */
    public static String of(Failure failure) {
        List<String> lines = new ArrayList<>();
        Source source = failure.source();
        lines.add(
                source == null
                        ? headline(failure)
                        : SourceExcerpt.place(source) + ": " + headline(failure) + "\n"
                                + SourceExcerpt.of(source, "  "));
        if (!failure.goals().isEmpty()) {
            lines.add("  goal:  " + SourceExcerpt.printable(String.join(" > ", failure.goals())));
        }
        failure.values().forEach(value -> lines.add("  saw:   " + SourceExcerpt.printable(value)));
        Vec3 position = failure.position();
        Space space = failure.space();
        if (position != null) {
            lines.add("  when:  cycle " + failure.cycle() + (space == null ? "" : ", at " + space.show(position)));
        }
        failure.log().forEach(line -> lines.add("  log:   " + SourceExcerpt.printable(line.replace("\t", "    "))));
        return String.join("\n", lines);
    }
}
