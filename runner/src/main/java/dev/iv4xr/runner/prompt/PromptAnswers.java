package dev.iv4xr.runner.prompt;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.expression.ExpressionValues;
import dev.iv4xr.specs.language.JsonSchemas;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words each answer of a prompt, for a person and for a program. */
final class PromptAnswers {
    private static final List<String> HELP = List.of(
            "Type a step, such as  interact: button1  or  explore",
            "or an expression, such as  entity('door1').isOpen",
            "'look' lists what the agent knows, 'step N' lets N cycles pass, and 'screenshot FILE' takes one.",
            "'save FILE' writes the steps that worked as a spec. 'continue' goes on, and 'quit' ends.");

    private final Prompt prompt;
    private final Secrets secrets;
    private final Agent agent;
    private final Set<String> listed = new HashSet<>();
    private List<String> widgets = List.of();

    PromptAnswers(Prompt prompt, Secrets secrets, Agent agent) {
        this.prompt = prompt;
        this.secrets = secrets;
        this.agent = agent;
    }

    @Nullable
    String ask(Stream<String> commands) {
        Stream<String> names = Stream.of(
                        agent.belief().entities().stream().map(Entity::id),
                        widgets.stream(),
                        agent.offer().controls().stream().map(Control::name))
                .flatMap(Function.identity())
                .map(name -> SourceExcerpt.printable(secrets.mask(name)));
        return prompt.ask(Stream.concat(commands, names).toList());
    }

    void greet(List<String> heading) {
        look(heading, HELP);
    }

    void look() {
        look(List.of(), List.of());
    }

    private void look(List<String> before, List<String> after) {
        agent.belief().entities().forEach(entity -> listed.add(entity.id()));
        widgets = widgetIds();
        tell(
                true,
                Stream.of(before, BeliefTable.of(agent), after)
                        .flatMap(List::stream)
                        .toList(),
                BeliefData.of(agent));
    }

    void help() {
        tell(true, HELP, Map.of("message", String.join("\n", HELP)));
    }

    void done(String message) {
        tell(true, List.of(message), Map.of("message", message));
    }

    void value(Object value) {
        String shown = ExpressionValues.show(value);
        tell(true, List.of(shown), Map.of("value", BeliefData.plain(value)));
    }

    void mistakes(List<Diagnostic> mistakes) {
        List<Diagnostic> masked = mistakes.stream().map(secrets::mask).toList();
        prompt.tell(new Prompt.Answer(
                false,
                masked.stream().map(Diagnostic::render).toList(),
                Map.of("message", masked.stream().map(Diagnostic::message).collect(Collectors.joining("\n")))));
    }

    /** @param isOk false if a soft check has failed */
    void ended(boolean isOk, long cycles) {
        Belief belief = agent.belief();
        String line = (isOk ? "succeeded" : "failed softly") + " after " + Plurals.counted(cycles, "cycle")
                + (belief.now().isInScene() ? ", at " + agent.arena().space().show(belief.position()) : "");
        withNews(isOk, List.of(line), JsonSchemas.of("message", line, "cycles", cycles));
    }

    void failed(Failure failure) {
        withNews(
                false,
                Stream.concat(
                                Stream.of("failed as " + failure.kind().label() + ": " + failure.message()),
                                failure.values().stream().map(value -> "  saw: " + value))
                        .toList(),
                JsonSchemas.of(
                        "kind", failure.kind().label(), "message", failure.message(), "values", failure.values()));
    }

    private void withNews(boolean isOk, List<String> first, Map<String, Object> data) {
        List<String> lines = new ArrayList<>(first);
        List<String> news = agent.belief().entities().stream()
                .map(Entity::id)
                .filter(listed::add)
                .toList();
        if (!news.isEmpty()) {
            lines.add("newly seen: " + String.join(", ", news));
        }
        if (!widgetIds().equals(widgets)) {
            widgets = widgetIds();
            lines.add(Selector.describeWidgets(agent.belief()));
        }
        Map<String, Object> all = new LinkedHashMap<>(data);
        all.putAll(JsonSchemas.of(
                "cycle",
                agent.belief().cycle(),
                "agent",
                BeliefData.self(agent),
                "newlySeen",
                news,
                "widgetIds",
                widgets));
        tell(isOk, lines, all);
    }

    private List<String> widgetIds() {
        return agent.belief().now().widgets().stream().map(Widget::id).toList();
    }

    private void tell(boolean isOk, List<String> lines, Map<String, Object> data) {
        Map<String, Object> masked = new LinkedHashMap<>();
        data.forEach((name, value) -> masked.put(name, secrets.maskValue(value)));
        prompt.tell(new Prompt.Answer(
                isOk,
                lines.stream()
                        .map(line -> SourceExcerpt.printable(secrets.mask(line)))
                        .toList(),
                masked));
    }
}
