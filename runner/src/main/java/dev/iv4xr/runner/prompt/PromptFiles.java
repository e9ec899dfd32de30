package dev.iv4xr.runner.prompt;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.written.ResultLocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;

/**
 * Writes the files that are asked for at a prompt. It never replaces one.
 *
 * @param steps those that have worked so far, as plain values
 */
record PromptFiles(TestContext context, SpecTemplate template, Supplier<Optional<byte[]>> screen, List<Object> steps) {
    /** @throws InvalidInputException if it cannot */
    String save(String name) {
        if (steps.isEmpty()) {
            throw new InvalidInputException(null, "no step has succeeded yet, so there is nothing to save");
        }
        Path file = path(name, "save tried.yaml");
        String title = FilenameUtils.getBaseName(name);
        String spec = template.resultSpec(
                title,
                List.of(template.test(title, Map.of("goal", steps))),
                context.secrets(),
                new ResultLocation(
                        context.location(context.script()).spec(),
                        file.toAbsolutePath().resolveSibling("")),
                "the steps that failed at the prompt are left out, and may have changed the world");
        write(file, spec.getBytes(StandardCharsets.UTF_8));
        return "saved " + Plurals.counted(steps.size(), "step") + " in " + name;
    }

    /** @throws InvalidInputException if it cannot */
    String screenshot(String name) {
        Path file = path(name, "screenshot view.png");
        write(
                file,
                Optional.of(context.game().offer())
                        .filter(offer -> offer.has(Capability.SCREENSHOT))
                        .flatMap(any -> screen.get())
                        .orElseThrow(() -> new InvalidInputException(null, "this game gives no screenshots")));
        return "saved a screenshot in " + name;
    }

    private static Path path(String name, String example) {
        if (name.isEmpty()) {
            throw new InvalidInputException(null, "name a file, as in '" + example + "'");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(null, "this is no valid path: " + e.getReason());
        }
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            Files.write(file, content, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new InvalidInputException(null, e.getFile() + " is there already; choose another name");
        } catch (IOException e) {
            throw new InvalidInputException(null, "cannot write " + file + ": " + e);
        }
    }
}
