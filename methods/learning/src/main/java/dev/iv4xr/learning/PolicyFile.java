package dev.iv4xr.learning;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.learning.qlearning.LearningTask;
import dev.iv4xr.learning.qlearning.Policy;
import dev.iv4xr.learning.qlearning.TrainingSettings;
import dev.iv4xr.runner.files.AtomicFiles;
import dev.iv4xr.runner.files.FileLocks;
import dev.iv4xr.runner.written.LevelIdentity;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a learned policy as JSON. It never overwrites a file that it cannot use.
 *
 * @param terms the settings that this test's policy depends on, as text by key name
 * @param trains whether the test trains. If it does not, only the states and actions need to match the file's.
 */
record PolicyFile(Map<String, String> terms, boolean trains) {
    private static final String FORMAT = "iv4xr-policy";
    private static final int VERSION = 1;
    private static final long MAX_BYTES = 256L << 20;
    private static final Set<String> OF_PLAY = Set.of("state", "abstraction", "derive", "usual-actions");

    /** The terms that a file may lack. */
    private static final Set<String> OPTIONAL = Set.of("derive", "usual-actions", "avoid");

    /** Matches one option in a game's label, as in {@code `lab-sim level=east wing.csv step=60ms`}. */
    private static final Pattern OPTION = Pattern.compile(" -*([\\w-]+)=(.*?)(?= [\\w-]+=|`$)");

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** @param games the labels of the games that the policy was trained on */
    public record Content(Policy policy, Set<String> games) {
        static Content empty() {
            return new Content(new Policy(), new TreeSet<>());
        }
    }

    /** @param rules the goal of each rule of {@code derive}, as plain values */
    static PolicyFile of(LearningTask task, TrainingSettings training, Map<String, Object> rules, Secrets secrets) {
        Map<String, String> terms = new LinkedHashMap<>();
        terms.put("state", task.state().stream().map(Expression::text).toList().toString());
        terms.put("abstraction", task.abstraction().names().toString());
        terms.put("derive", new TreeMap<>(rules).toString());
        terms.put("usual-actions", String.valueOf(task.usualActions()));
        terms.put("avoid", text(task.offered().avoid()));
        terms.put("reward", task.reward().text());
        terms.put("until", text(task.until()));
        terms.put("discount", String.valueOf(training.discount()));
        terms.replaceAll((name, text) -> secrets.mask(text.replaceAll("\\s+", " ")));
        return new PolicyFile(terms, training.episodes() > 0);
    }

    private static String text(@Nullable Expression expression) {
        return expression == null ? "none" : expression.text();
    }

    /**
     * Returns an empty policy if the file does not exist yet.
     *
     * @throws InvalidInputException if the file is damaged, of an unknown version, or for another task
     */
    Content read(Path file) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw refusal(file, "is not a file");
            }
            if (Files.size(file) > MAX_BYTES) {
                throw refusal(file, "is larger than the limit of 256 MB");
            }
            JsonNode tree = MAPPER.readTree(Files.readAllBytes(file));
            requireFit(file, tree);
            return new Content(
                    policy(file, tree.path("states")),
                    tree.path("games")
                            .valueStream()
                            .map(JsonNode::asText)
                            .collect(Collectors.toCollection(TreeSet::new)));
        } catch (NoSuchFileException none) {
            return Content.empty();
        } catch (JsonProcessingException e) {
            String problem = e.getOriginalMessage().lines().findFirst().orElse("");
            throw refusal(
                    file,
                    e instanceof JsonEOFException || problem.contains("end-of-input")
                            ? "is cut short"
                            : "is damaged: " + problem);
        } catch (IOException e) {
            throw refusal(file, "cannot be read: " + e.getMessage());
        }
    }

    /**
     * States have the same names on every level, so training on a second one would spoil what was learned on the first.
     *
     * @param games as in {@link Content}
     * @throws InvalidInputException if the test trains, and the stored policy is of other levels only
     */
    void requireSameLevel(Path file, Content stored, Set<String> games) {
        List<Optional<String>> differences = stored.games.stream()
                .flatMap(known -> games.stream().map(game -> LevelIdentity.difference(options(known), options(game))))
                .toList();
        if (trains && !differences.isEmpty() && differences.stream().allMatch(Optional::isPresent)) {
            throw refusal(
                    file,
                    "was learned on the " + differences.get(0).orElseThrow()
                            + "; give this test a file of its own. To start"
                            + " from what was learned there, copy the file and empty the list 'games' in the copy");
        }
    }

    private static Map<String, String> options(String game) {
        return OPTION.matcher(game)
                .results()
                .collect(Collectors.toMap(match -> match.group(1), match -> match.group(2), (first, last) -> last));
    }

    private void requireFit(Path file, JsonNode tree) {
        if (!tree.path("format").asText().equals(FORMAT)) {
            throw refusal(file, tree.isMissingNode() ? "is empty" : "is no policy that a test learned");
        }
        JsonNode version = tree.path("version");
        if (!version.isInt() || version.asInt() != VERSION) {
            throw refusal(
                    file,
                    version.isMissingNode()
                            ? "has no version"
                            : "is of version " + version + ", and this iv4xr reads version " + VERSION);
        }
        terms.forEach((name, own) -> {
            JsonNode stored = tree.path("task").path(name);
            if (stored.isMissingNode() && OPTIONAL.contains(name)) {
                return;
            }
            if (!stored.isTextual()) {
                throw refusal(file, "is damaged: its task has no '" + name + "'");
            }
            if (!stored.asText().equals(own) && (trains || OF_PLAY.contains(name))) {
                throw refusal(
                        file,
                        "was learned with the " + name + " `" + stored.asText() + "`, not `" + own
                                + "`; keep that, or give this test a file of its own");
            }
        });
    }

    private static Policy policy(Path file, JsonNode states) {
        if (!states.isObject() || !states.valueStream().allMatch(JsonNode::isObject)) {
            throw refusal(file, "is damaged: 'states' does not hold the actions of each state");
        }
        Policy policy = new Policy();
        states.forEachEntry((state, actions) -> actions.forEachEntry((action, learned) -> {
            JsonNode value = learned.path("value");
            JsonNode tries = learned.path("tries");
            if (!value.isNumber() || !(Math.abs(value.asDouble()) < 1e100) || !tries.isInt() || tries.asInt() < 1) {
                throw refusal(file, "is damaged: '" + action + "' needs a value and a count of tries");
            }
            policy.adopt(
                    state,
                    action,
                    new Policy.ActionValue(
                            value.asDouble(),
                            tries.asInt(),
                            learned.path("varies").asBoolean()));
        }));
        return policy;
    }

    /** Writes one line for each state, so that a policy under version control has readable diffs. */
    String json(Content content) {
        return "{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + VERSION + ",\n  \"task\": "
                + MAPPER.valueToTree(terms)
                + ",\n  \"games\": " + MAPPER.valueToTree(content.games)
                + content.policy.table().entrySet().stream()
                        .map(state -> "\n    " + TextNode.valueOf(state.getKey()) + ": "
                                + MAPPER.valueToTree(state.getValue()))
                        .collect(Collectors.joining(",", ",\n  \"states\": {", "\n  }\n}\n"));
    }

    /**
     * Replaces the file atomically, keeping whatever another test has added to it meanwhile.
     *
     * @throws InvalidInputException if it cannot be written, or is now a file that must not be overwritten
     */
    void save(Path file, Content content) {
        try {
            FileLocks.whileLocked(file, () -> merge(file, content));
        } catch (IOException e) {
            throw refusal(file, "cannot be written: " + e);
        }
    }

    private void merge(Path file, Content content) throws IOException {
        Content merged = Content.empty();
        Content theirs = read(file);
        requireSameLevel(file, theirs, content.games);
        for (Content part : List.of(content, theirs)) {
            merged.games.addAll(part.games);
            part.policy
                    .table()
                    .forEach((state, actions) ->
                            actions.forEach((action, learned) -> merged.policy.adopt(state, action, learned)));
        }
        String json = json(merged);
        if (json.length() > MAX_BYTES) {
            throw refusal(file, "would be larger than the limit of 256 MB; choose a coarser 'state'");
        }
        AtomicFiles.replace(file, json);
    }

    private static InvalidInputException refusal(Path file, String problem) {
        return new InvalidInputException(null, "the policy " + SourceExcerpt.file(file) + " " + problem);
    }
}
