package dev.iv4xr.specs.run;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.Link;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.expression.Values;
import dev.iv4xr.specs.written.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Masks the secrets in all that a test reports. */
record Censor(Secrets secrets) {

    Event event(Event event) {
        if (secrets.isEmpty()) {
            return event;
        }
        if (event instanceof Event.Log log) {
            return new Event.Log(secrets.mask(log.line()));
        }
        if (event instanceof Event.Happening happening) {
            return new Event.Happening(
                    moment(happening.moment()),
                    happening.kind(),
                    secrets.mask(happening.name()),
                    secrets.mask(happening.detail()),
                    happening.depth(),
                    secrets.mask(happening.source()));
        }
        if (event instanceof Event.Sample sample) {
            List<@Nullable Object> values = new ArrayList<>();
            sample.values().forEach(value -> values.add(value == null ? null : value(value)));
            return new Event.Sample(
                    moment(sample.moment()),
                    sample.position(),
                    secrets.mask(sample.goal()),
                    secrets.mask(sample.action()),
                    values);
        }
        if (event instanceof Event.Document document) {
            return new Event.Document(document.key(), document.file(), secrets.mask(document.text()));
        }
        if (event instanceof Event.Turn turn) {
            return turn(turn);
        }

        if (event instanceof Event.Choice choice) {
            return new Event.Choice(
                    moment(choice.moment()),
                    choice.sequence(),
                    choice.state(),
                    secrets.mask(choice.offered()),
                    secrets.mask(choice.chosen()),
                    choice.picture(),
                    choice.coverage(),
                    choice.wallSeconds());
        }
        if (event instanceof Event.Breakdown breakdown) {
            Map<String, Command> commands = new LinkedHashMap<>();
            breakdown.commands().forEach((agent, command) -> commands.put(secrets.mask(agent), command(command)));
            return new Event.Breakdown(commands, breakdown.kind());
        }
        return boundary(event);
    }

    private Event.Turn turn(Event.Turn turn) {
        Observation view = turn.reply().observation();
        Map<String, Object> world = new HashMap<>(view.world());
        world.replaceAll((name, value) -> value(value));
        Outcome outcome = turn.reply().outcome() instanceof Outcome.Refused
                ? new Outcome.Refused("")
                : turn.reply().outcome() instanceof Outcome.Done ? Outcome.DONE : new Outcome.Unconfirmed("");
        return new Event.Turn(
                moment(turn.moment()),
                turn.command() == null ? null : command(turn.command()),
                new Session.Reply(
                        outcome,
                        new Observation(view.time(), entity(view.self()), view.alive(), world, List.of(), Set.of())),
                turn.changed().stream().map(this::entity).toList(),
                secrets.mask(turn.removed()));
    }

    private Command command(Command command) {
        if (command instanceof Command.Custom custom) {
            Map<String, Object> arguments =
                    new LinkedHashMap<>(custom.arguments().values());
            arguments.replaceAll((name, value) -> value(Arguments.plain(value)));
            return new Command.Custom(custom.type(), new Arguments(arguments));
        }
        return command instanceof Command.Use use ? new Command.Use(secrets.mask(use.entity())) : command;
    }

    /** For the events with which a test or a world begins and ends. */
    private Event boundary(Event event) {
        if (event instanceof Event.Origin origin) {
            return new Event.Origin(origin.seed(), Plain.map(origin.sut(), this::value));
        }
        if (event instanceof Event.Began began) {
            return new Event.Began(began.arena(), secrets.mask(began.columns()), began.mapped());
        }
        if (event instanceof Event.Anew anew) {
            return new Event.Anew(moment(anew.moment()), anew.label());
        }
        if (event instanceof Event.Ended ended) {
            return new Event.Ended(ended.entities().stream().map(this::entity).toList(), ended.ground());
        }
        return event;
    }

    private Event.Moment moment(Event.Moment moment) {
        return new Event.Moment(moment.cycle(), moment.time(), secrets.mask(moment.agent()));
    }

    private Entity entity(Entity entity) {
        Map<String, Object> properties = new HashMap<>(entity.properties());
        properties.replaceAll((name, value) -> value(value));
        return new Entity(
                secrets.mask(entity.id()),
                secrets.mask(entity.type()),
                entity.position(),
                entity.bounds(),
                entity.roles(),
                properties,
                entity.children().stream().map(this::entity).toList());
    }

    /** The value itself, or if it would show a secret, masked text. */
    private Object value(Object value) {
        String shown = value instanceof String || value instanceof EntityRef ? value.toString() : Values.show(value);
        String masked = secrets.mask(shown);
        return masked.equals(shown) ? value : masked;
    }

    Result result(Result result) {
        Map<String, Integer> covered = new TreeMap<>();
        result.covered().forEach((point, count) -> covered.merge(secrets.mask(point), count, Integer::sum));
        return new Result(
                result.failures().stream().map(this::failure).toList(),
                result.cycles(),
                result.gameSeconds(),
                result.interactions(),
                result.checksPassed(),
                result.checksFailed(),
                covered,
                secrets.mask(result.warnings()),
                result.links().stream()
                        .map(link -> new Link(
                                secrets.mask(link.use()),
                                secrets.mask(link.changes()),
                                link.property(),
                                link.certain()))
                        .toList(),
                result.findings().stream()
                        .map(finding -> new Finding(
                                secrets.mask(finding.oracle()),
                                finding.fails(),
                                failure(finding.failure()),
                                finding.count(),
                                finding.reproduction()))
                        .toList(),
                result.measures());
    }

    private Failure failure(Failure failure) {
        return new Failure(
                failure.kind(),
                secrets.mask(failure.message()),
                secrets.mask(failure.source()),
                secrets.mask(failure.goals()),
                secrets.mask(failure.values()),
                failure.cycle(),
                failure.position(),
                secrets.mask(failure.log()),
                failure.unanswered());
    }
}
