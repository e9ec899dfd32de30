package dev.iv4xr.runner.recording;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.written.ResultLocation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes recording.jsonl: a header, a line for each agent and cycle with only what has changed, and an end marker. */
public final class RecordingWriter {
    public static final String FILE = "recording.jsonl";

    static final String FORMAT = "iv4xr-recording";
    public static final int VERSION = 3;
    static final String RELATIVE_TO = "relativeTo";
    /** In the last line, if the test went on beyond the recording. */
    static final String PARTIAL = "partial";

    /** In the line of a cycle: the most cycles by which a position that it does not give may be out of date. */
    public static final String LAG = "lag";
    /** A member of the last line: how many lines come before it. */
    static final String END = "end";

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build()
            .setRootValueSeparator(null);

    private final JsonGenerator json;
    private final Path folder;
    private @Nullable Path base;
    private long lines;
    private long cycle;
    private boolean stopping;
    private boolean partial;
    private final Map<String, String> entering = new HashMap<>();
    private final Map<String, Space> enteredSpaces = new HashMap<>();
    private final Map<String, Space> spaces = new HashMap<>();
    /** That of the line being written. */
    private Space space = Space.THREE_D;

    private final Map<String, CrowdSampler> crowds = new HashMap<>();
    private final Map<String, Observation> last = new HashMap<>();
    /** A move's target stays the same for many cycles, and formatting all its digits is slow. */
    private @Nullable Vec3 aim;

    private String aimText = "";

    /** @param folder where the file will lie */
    public RecordingWriter(OutputStream out, Path folder) throws IOException {
        this.folder = folder;
        json = FACTORY.createGenerator(out);
    }

    public void on(Event event) throws IOException {
        // The agents of one cycle stay together.
        partial |= stopping
                && event instanceof Event.Exchange next
                && next.moment().cycle() != cycle;
        if (partial) {
            return;
        }
        if (event instanceof Event.SceneEntered entered) {
            entering.put(entered.moment().agent(), entered.scene());
            crowds.remove(entered.moment().agent());
            enteredSpaces.put(entered.moment().agent(), entered.space());
        }
        if (event instanceof Event.Exchange exchange) {
            cycle = exchange.moment().cycle();
            json.writeStartObject();
            turn(exchange);
        } else if (event instanceof Event.TestOrigin origin) {
            json.writeStartObject();
            json.writeStringField("format", FORMAT);
            json.writeNumberField("version", VERSION);
            json.writeNumberField("seed", origin.seed());
            ResultLocation location = new ResultLocation(origin.spec(), folder);
            base = location.base();
            json.writeStringField("test", origin.test());
            json.writeStringField(RELATIVE_TO, location.reference());
            member("sut", origin.sut());
        } else if (event instanceof Event.GameFault fault) {
            json.writeStartObject();
            json.writeStringField("breakdown", fault.kind().label());
            if (fault.exitCode().isPresent()) {
                json.writeNumberField("exitCode", fault.exitCode().getAsInt());
            }
            json.writeObjectFieldStart("commands");
            for (Map.Entry<String, Command> given : fault.commands().entrySet()) {
                json.writeObjectFieldStart(given.getKey());
                command(given.getValue());
                json.writeEndObject();
            }
            json.writeEndObject();
        } else {
            return;
        }
        json.writeEndObject();
        json.writeRaw('\n');
        lines++;
    }

    /** Records nothing after the present cycle. */
    public void stop() {
        stopping = true;
    }

    /** Writes the last line, without which a recording counts as cut short. */
    public void end() throws IOException {
        json.writeRaw("{\"" + END + "\":" + lines + (partial ? ",\"" + PARTIAL + "\":true" : "") + "}\n");
        json.flush();
    }

    private void turn(Event.Exchange exchange) throws IOException {
        Observation now = exchange.reply().observation();
        Observation before = last.put(exchange.moment().agent(), now);
        json.writeNumberField("cycle", exchange.moment().cycle());
        json.writeStringField("agent", exchange.moment().agent());
        if (exchange.command() == null) {
            json.writeBooleanField("start", true);
            before = null;
            crowds.remove(exchange.moment().agent());
        } else {
            command(exchange.command());
        }
        if (!(exchange.reply().outcome() instanceof Outcome.Done)) {
            json.writeStringField("outcome", label(exchange.reply().outcome()));
        }
        space(exchange.moment().agent(), before == null);
        point("at", now.self().position());
        scene(exchange.moment().agent(), before, now);
        body(before, now);
        if (exchange.command() instanceof Command.Xr xr && now.xr() != null) {
            member(RecordedPoses.LIMBS, RecordedPoses.inWorld(xr, now.xr().space()));
        }
        widgets(before == null ? List.of() : before.widgets(), now.widgets());
        if (!now.alive()) {
            json.writeBooleanField("dead", true);
        }
        if (before == null || !before.self().properties().equals(now.self().properties())) {
            member("properties", now.self().properties());
        }
        if (before == null || !before.world().equals(now.world())) {
            member("world", now.world());
        }
        saw(exchange);
        if (!exchange.removed().isEmpty()) {
            member("gone", exchange.removed());
        }
    }

    private void saw(Event.Exchange exchange) throws IOException {
        CrowdSampler crowd = crowds.computeIfAbsent(exchange.moment().agent(), unused -> new CrowdSampler());
        List<Entity> entities = crowd.toRecord(exchange);
        if (!entities.isEmpty()) {
            json.writeArrayFieldStart("saw");
            for (Entity entity : entities) {
                entity(entity);
            }
            json.writeEndArray();
        }
        long lag = crowd.lag(cycle);
        if (lag > 0) {
            json.writeNumberField(LAG, lag);
        }
    }

    /** Positions are in the editor's coordinates, so a line says when those change. Each world begins in 3D. */
    private void space(String agent, boolean starts) throws IOException {
        Space former = starts ? Space.THREE_D : spaces.getOrDefault(agent, Space.THREE_D);
        space = Objects.requireNonNullElse(enteredSpaces.remove(agent), former);
        spaces.put(agent, space);
        if (!space.equals(former)) {
            json.writeStringField("space", space.kind().label());
            json.writeBooleanField("yDown", space.yDown());
        }
    }

    private void body(@Nullable Observation before, Observation now) throws IOException {
        if (now.hasBody() != (before == null || before.hasBody())) {
            json.writeBooleanField("hasBody", now.hasBody());
        }
        Vec3 facing = now.self().facing();
        if (facing != null && (before == null || !facing.equals(before.self().facing()))) {
            point("facing", facing);
        }
    }

    private void widgets(List<Widget> before, List<Widget> now) throws IOException {
        if (before.equals(now)) {
            return;
        }
        Map<String, Widget> former = new LinkedHashMap<>();
        before.forEach(widget -> former.put(widget.id(), widget));
        List<Map<String, Object>> changed = new ArrayList<>();
        for (Widget widget : now) {
            if (!widget.equals(former.remove(widget.id()))) {
                changed.add(Map.of(
                        "id",
                        widget.id(),
                        "kind",
                        widget.kind().label(),
                        "text",
                        widget.text(),
                        "enabled",
                        widget.enabled(),
                        "covered",
                        widget.covered()));
            }
        }
        if (!changed.isEmpty()) {
            member("widgets", changed);
        }
        if (!former.isEmpty()) {
            member("hidden", List.copyOf(former.keySet()));
        }
    }

    /** What a game with one unnamed scene would say is left out. */
    private void scene(String agent, @Nullable Observation before, Observation now) throws IOException {
        String entered = entering.remove(agent);
        if (entered != null && !(before == null && entered.isEmpty())) {
            json.writeStringField("enters", entered);
        }
        if (!now.scene().equals(before == null ? "" : before.scene())) {
            json.writeStringField("scene", now.scene());
        }
        if (now.phase() != (before == null ? Phase.PLAYING : before.phase())) {
            json.writeStringField("phase", now.phase().label());
        }
    }

    static String label(Outcome outcome) {
        return outcome instanceof Outcome.Done
                ? "done"
                : outcome instanceof Outcome.Refused ? "refused" : "unconfirmed";
    }

    /** A point is written with all three coordinates and all digits, so that a replay walks exactly the same way. */
    private void command(Command command) throws IOException {
        if (command instanceof Command.Move move) {
            json.writeFieldName("move");
            json.writeRawValue(inFull(move.to()));
        } else if (command instanceof Command.Use use) {
            json.writeStringField("use", use.entity());
        } else if (command instanceof Command.Custom custom) {
            json.writeStringField("act", custom.name());
            member(
                    "with",
                    PlainYaml.map(
                            custom.arguments().values(),
                            value -> value instanceof Path path ? PlainYaml.path(path, base) : Arguments.plain(value)));
        } else if (command instanceof Command.Input input) {
            member("hold", input.hold());
            if (input.ticks() > 0) {
                json.writeNumberField("ticks", input.ticks());
            }
        } else if (command instanceof Command.Xr xr) {
            member(RecordedPoses.COMMAND, RecordedPoses.of(xr));
        } else if (command instanceof Command.Click click) {
            json.writeStringField("click", click.widget());
        } else if (command instanceof Command.ClickAt click) {
            json.writeFieldName("clickAt");
            json.writeRawValue(inFull(click.point()));
            json.writeBooleanField("secondary", click.secondary());
            json.writeBooleanField("walks", click.walks());
        } else if (command instanceof Command.Type typing) {
            json.writeStringField("type", typing.text());
            if (typing.widget() != null) {
                json.writeStringField("into", typing.widget());
            }
        }
    }

    private String inFull(Vec3 point) {
        if (!point.equals(aim)) {
            aim = point;
            aimText = "[" + NumberOutput.toString(point.x(), true) + "," + NumberOutput.toString(point.y(), true) + ","
                    + NumberOutput.toString(point.z(), true) + "]";
        }
        return aimText;
    }

    private void entity(Entity entity) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", entity.id());
        json.writeStringField("type", entity.type());
        point("at", entity.position());
        List<List<Double>> corners = space.toEditor(entity.bounds());
        coordinates("min", corners.get(0));
        coordinates("max", corners.get(1));
        member(
                "roles",
                entity.roles().stream()
                        .map(role -> role.name().toLowerCase(Locale.ROOT))
                        .sorted()
                        .toList());
        member("properties", entity.properties());
        json.writeEndObject();
    }

    private void point(String name, Vec3 point) throws IOException {
        coordinates(name, space.toEditor(point));
    }

    private void coordinates(String name, List<Double> coordinates) throws IOException {
        json.writeArrayFieldStart(name);
        for (double coordinate : coordinates) {
            json.writeNumber(Numbers.text(coordinate));
        }
        json.writeEndArray();
    }

    private void member(String name, Object value) throws IOException {
        json.writeFieldName(name);
        value(value);
    }

    private void value(Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : new TreeMap<>(map).entrySet()) {
                member(entry.getKey().toString(), entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                value(item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
