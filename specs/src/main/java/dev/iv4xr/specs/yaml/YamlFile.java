package dev.iv4xr.specs.yaml;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads a YAML file, and explains the cause if that fails. */
public final class YamlFile {
    public static final int MAX_TESTS = 100_000;
    public static final String TOO_MANY_TESTS = "this is past the limit of 100,000 tests";
    public static final int MAX_BYTES = 8 << 20;

    private YamlFile() {}

    /** @throws InvalidInputException if it is no YAML, or past a limit */
    public static YamlNode read(Path file, Diagnostics diagnostics) {
        return parse(file, text(file), diagnostics);
    }

    /** @throws InvalidInputException if it cannot be read, or is too large */
    public static String text(Path file) {
        Source top = new Source(file, 1, 1, "");
        StringWriter text = new StringWriter();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new InvalidInputException(top, "this spec is larger than the limit of 8 MB");
            }
            new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
        } catch (CharacterCodingException e) {
            throw new InvalidInputException(top, "this file is not valid UTF-8; save it as UTF-8");
        } catch (IOException e) {
            throw new InvalidInputException(
                    null,
                    "cannot read " + SourceExcerpt.file(file) + ": "
                            + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()));
        }
        return text.toString();
    }

    public static YamlNode parse(Path file, String text, Diagnostics diagnostics) {
        SourceLines lines = new SourceLines(file, text);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_BYTES);
        options.setNestingDepthLimit(YamlTreeBuilder.MAX_DEPTH + 1);
        // No objects are constructed, and YamlTreeBuilder enforces both limits with better messages.
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setTagInspector(tag -> true);
        StreamReader reader = new StreamReader(text);
        try {
            YamlLimits.take(text, lines, options);
            var root = onlyDocument(new Composer(new ParserImpl(reader, options), new Resolver(), options), lines);
            return new YamlTreeBuilder(lines, diagnostics).build(root);
        } catch (MarkedYAMLException e) {
            throw SyntaxAdvice.explain(e, lines);
        } catch (ReaderException e) {
            String name = "U+" + HexFormat.of().withUpperCase().toHexDigits((char) e.getCodePoint());
            throw new InvalidInputException(
                    lines.find(e.getCodePoint()),
                    "the character " + name + " is not allowed in YAML; is the file saved as UTF-8?");
        } catch (YAMLException | IllegalArgumentException e) { // SnakeYAML throws the latter for a malformed tag.
            String message = String.valueOf(e.getMessage());
            throw new InvalidInputException(
                    lines.at(reader.getLine(), reader.getColumn()),
                    message.startsWith("Nesting Depth") ? YamlTreeBuilder.TOO_DEEP : message);
        }
    }

    /** A stray --- before or after it, with nothing but comments, does no harm. */
    private static org.yaml.snakeyaml.nodes.Node onlyDocument(Composer composer, SourceLines lines) {
        org.yaml.snakeyaml.nodes.Node root = null;
        while (composer.checkNode()) {
            var document = composer.getNode();
            if (!(document instanceof ScalarNode scalar
                    && scalar.isPlain()
                    && scalar.getValue().isEmpty())) {
                if (root != null) {
                    throw new InvalidInputException(
                            lines.lastStartingWith(
                                    "---", document.getStartMark().getLine()),
                            "a second --- starts another document here; a spec file holds one");
                }
                root = document;
            }
        }
        if (root == null) {
            throw new InvalidInputException(lines.at(0, 0), "this file is empty");
        }
        return root;
    }
}
