package dev.iv4xr.reports.html;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.heatmap.LevelMap;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the files of a results folder. If one cannot be read, only its own part of the report is missing. */
final class ResultsFolderReader {
    interface Reading<T> {
        T of(Path file) throws IOException;
    }

    private final Path root;
    private final Set<String> problems = new ConcurrentSkipListSet<>();

    ResultsFolderReader(Path root) {
        this.root = root;
    }

    /** Returns nothing if the name is empty, or if the file cannot be read, which is noted as a problem. */
    <T> Optional<T> read(String name, Reading<T> reading) {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        // Names come from results.json, and must not lead out of the folder or be URLs.
        if (!OutputFolder.isPlain(name)) {
            problems.add(name + ": it is no plain name within the results");
            return Optional.empty();
        }
        try {
            return Optional.of(reading.of(root.resolve(name)));
        } catch (JsonProcessingException | CharacterCodingException e) {
            problems.add(name + ": it is damaged");
        } catch (FileSystemException e) {
            problems.add(OutputFolder.describe(e));
        } catch (IOException e) {
            problems.add(name + ": " + e.getMessage());
        } catch (RuntimeException | LinkageError e) {
            // For example, on a runtime that cannot draw pictures.
            problems.add(name + ": " + e);
        }
        return Optional.empty();
    }

    /** The map.json of a test or an attempt. Its ground is by far the largest part. */
    Optional<JsonNode> map(JsonNode test, boolean withGround) {
        return map(test, "map", withGround);
    }

    /** The keys that an artifact has for the test's scenes, in their order. */
    static List<String> ofEachScene(JsonNode test, String key) {
        return IntStream.rangeClosed(1, Event.SceneEnded.MAX_SCENES)
                .mapToObj(number -> number == 1 ? key : "scene-" + number + "-" + key)
                .filter(test.path("artifacts")::hasNonNull)
                .toList();
    }

    Optional<JsonNode> map(JsonNode test, String key, boolean withGround) {
        return read(
                artifact(test, key),
                file -> Json.requireVersionUpTo(
                        Json.read(file, member -> withGround || !member.equals(LevelMap.GROUND)), LevelMap.VERSION));
    }

    /** The path of a test's artifact, or empty if it has none of that name. */
    static String artifact(JsonNode test, String name) {
        return test.path("artifacts").path(name).asText();
    }

    /** The sizes of all files in the folder of a test or an attempt, by their names within the results. */
    SortedMap<String, Long> files(JsonNode test) {
        SortedMap<String, Long> sizes = new TreeMap<>();
        test.path("artifacts")
                .valueStream()
                .map(JsonNode::asText)
                .filter(name -> name.contains("/"))
                .findFirst()
                .ifPresent(name -> {
                    String prefix = name.substring(0, name.lastIndexOf('/') + 1);
                    read(name, any -> {
                        try (Stream<Path> files = Files.list(root.resolve(prefix))) {
                            files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                                            && OutputFolder.isPlain(
                                                    file.getFileName().toString()))
                                    .forEach(file -> sizes.put(
                                            prefix + file.getFileName(),
                                            file.toFile().length()));
                        }
                        return sizes;
                    });
                });
        return sizes;
    }

    List<String> problems() {
        return List.copyOf(problems);
    }
}
