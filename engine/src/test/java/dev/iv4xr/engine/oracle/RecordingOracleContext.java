package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An oracle context that records everything that one oracle reports. */
final class RecordingOracleContext implements OracleContext {
    final List<String> log = new ArrayList<>();
    final List<BugOccurrence> occurrences = new ArrayList<>();
    final List<Event.Picture> pictures = new ArrayList<>();
    Optional<byte[]> screenshot = Optional.empty();
    boolean applied;
    String idle = "";

    /** The game's agent, watched by an oracle named "o". */
    ManualAgent watch(DoorGame game, Oracle.Rule rule) {
        return new ManualAgent(game).watchedBy(new Oracle("o", true, false, null, rule).on(this));
    }

    /** A condition that reads the state of these entities. */
    static Expression about(Predicate<GoalScope> test, String... entities) {
        return result(scope -> Stream.of(entities)
                .filter(id -> !scope.belief().knows(id))
                .findFirst()
                .<ExpressionResult>map(id -> new ExpressionResult.Unseen(id, null))
                .orElseGet(() -> new ExpressionResult.Value(test.test(scope), Set.of(entities))));
    }

    static Expression isOpen(String door) {
        return about(scope -> scope.belief().entity(door).properties().containsValue(true), door);
    }

    static Expression result(Function<GoalScope, ExpressionResult> reader) {
        return new Expression() {
            @Override
            public ExpressionResult read(GoalScope scope) {
                return reader.apply(scope);
            }

            @Override
            public List<String> explain(GoalScope scope) {
                return List.of("x = 1");
            }

            @Override
            public String text() {
                return "condition";
            }

            @Override
            public Source source() {
                return null;
            }
        };
    }

    List<String> messages() {
        return occurrences.stream()
                .map(occurrence -> occurrence.failure().message())
                .toList();
    }

    @Override
    public List<LogEntry> log() {
        LogBuffer buffer = new LogBuffer();
        log.forEach(buffer::add);
        log.clear();
        return buffer.take();
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        return screenshot;
    }

    @Override
    public void keep(Event.Picture picture) {
        pictures.add(picture);
    }

    @Override
    public void report(BugOccurrence occurrence) {
        occurrences.add(occurrence);
    }

    @Override
    public void applied(Oracle oracle) {
        applied = true;
    }

    @Override
    public void notApplied(Oracle oracle, String reason) {
        idle = reason;
    }
}
