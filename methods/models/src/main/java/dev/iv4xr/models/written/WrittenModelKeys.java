package dev.iv4xr.models.written;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.stream.Stream;

/** Declares the keys of a written model. */
public final class WrittenModelKeys {
    static final Key<String> NAME = Key.optional("name", ValueTypes.TEXT, "What reports call it.");

    static final Key<List<YamlNode>> FROM =
            Key.required("from", ValueTypes.listOf(ValueTypes.NODE), "The state that it leaves.");
    static final Key<YamlNode> TO = Key.optional("to", ValueTypes.NODE, "The state that it leads to.");
    static final Key<Expression> WHEN = Key.optional("when", ValueTypes.CONDITION, "Its guard.");
    static final Key<YamlNode.Mapping> SET = Key.optional("set", ValueTypes.MAPPING, "New values for variables.");
    static final Key<YamlNode> GOAL = Key.optional("goal", ValueTypes.NODE, "What the agent does to take it.");
    static final Key<List<YamlNode>> CHECKS =
            Key.optional("checks", ValueTypes.listOf(ValueTypes.NODE), "What must hold after it.");
    public static final List<Key<?>> OF_TRANSITION = List.of(NAME, FROM, TO, WHEN, SET, GOAL, CHECKS);

    static final Key<YamlNode.Mapping> VARIABLES =
            Key.optional("variables", ValueTypes.MAPPING, "Each with its first value.");
    static final Key<List<YamlNode>> STATES =
            Key.required("states", ValueTypes.listOf(ValueTypes.NODE), "A list of their names.");
    static final Key<YamlNode> START = Key.optional("start", ValueTypes.NODE, "The state that a fresh world is in.");
    static final Key<List<YamlNode>> TRANSITIONS = Key.required(
            "transitions", ValueTypes.listOf(ValueTypes.NODE), "A list of what can be done in the states.");
    static final Key<List<YamlNode>> PROPERTIES =
            Key.optional("properties", ValueTypes.listOf(ValueTypes.NODE), "What `model check` is to decide.");

    /** The keys that are copied unchanged into a generated spec, at its top and in each test. */
    static final List<String> FOR_SPEC =
            List.of("params", "secrets", "sut", "include", "trace", "rules", "tactics", "goals");

    static final List<String> FOR_TESTS = List.of("tags", "agent", "budget", "timeout", "setup");

    public static final List<Key<?>> OF_MODEL = Stream.<Key<?>>concat(
                    Stream.of(NAME, VARIABLES, STATES, START, TRANSITIONS, PROPERTIES),
                    Stream.of(List.of(WrittenModelFormat.KEY), FOR_SPEC, FOR_TESTS)
                            .flatMap(List::stream)
                            .map(name -> Key.optional(name, ValueTypes.NODE, "")))
            .toList();

    private WrittenModelKeys() {}
}
