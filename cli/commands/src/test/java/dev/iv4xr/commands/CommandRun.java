package dev.iv4xr.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.w3c.dom.Element;

/** One use of the real command, in this process. */
public record CommandRun(int exit, String out, String err, Path results) {
    public static final Path ROOT = Stream.iterate(Path.of("").toAbsolutePath(), Path::getParent)
            .filter(folder -> Files.exists(folder.resolve(".mvn")))
            .findFirst()
            .orElseThrow();
    public static final Path EXAMPLES = ROOT.resolve("specs/examples");

    public static CommandRun of(Object... args) {
        return typing("", args);
    }

    public static CommandRun typing(String input, Object... args) {
        return within(Map.of(), input, args);
    }

    /** With the variables of a CI server. */
    public static CommandRun within(Map<String, String> server, String input, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> words = Stream.of(args).map(String::valueOf).toList();
        int exit = RootCommand.run(
                server,
                new StringReader(input),
                new PrintWriter(out),
                new PrintWriter(err),
                words.toArray(String[]::new));
        return new CommandRun(
                exit,
                out.toString(),
                err.toString(),
                words.contains("--out") ? Path.of(words.get(words.indexOf("--out") + 1)) : null);
    }

    /** Writes a spec into the folder, and runs it with its results there too. */
    public static CommandRun spec(Path folder, String yaml, Object... flags) throws IOException {
        Path spec = Files.writeString(folder.resolve("spec.yaml"), yaml);
        return of(Stream.concat(Stream.of("run", spec, "--out", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }

    /** The start of a spec on one of the example levels. */
    public static String on(String level) {
        return "sut: {connector: lab-sim, with: {level: '" + EXAMPLES.resolve("levels/" + level + ".csv") + "'}}\n";
    }

    public JsonNode json() throws IOException {
        return new ObjectMapper().readTree(results.resolve("results.json").toFile());
    }

    /** Its junit.xml, which must fit the schema. */
    public Element xml() throws Exception {
        File file = results.resolve("junit.xml").toFile();
        SchemaFactory.newDefaultInstance()
                .newSchema(ROOT.resolve("docs/junit.xsd").toFile())
                .newValidator()
                .validate(new StreamSource(file));
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file)
                .getDocumentElement();
    }

    /** One field of every test. */
    public List<String> each(String field) throws IOException {
        return json().get("tests")
                .valueStream()
                .map(test -> test.path(field).asText())
                .toList();
    }

    public JsonNode test(int index) throws IOException {
        return json().get("tests").get(index);
    }

    public Path artifact(int test, String name) throws IOException {
        return results.resolve(test(test).get("artifacts").get(name).asText());
    }

    public List<CSVRecord> csv(int test, String name) throws IOException {
        try (Reader reader = Files.newBufferedReader(artifact(test, name))) {
            return CSVFormat.DEFAULT.builder().setHeader().get().parse(reader).getRecords();
        }
    }

    /** All the compressed data in report.html, as text. */
    public String unpackedReport() throws IOException {
        StringBuilder text = new StringBuilder();
        Matcher block =
                Pattern.compile(">(H4sI[^<]*)</script>").matcher(Files.readString(results.resolve("report.html")));
        while (block.find()) {
            try (InputStream in = new GZIPInputStream(
                    new ByteArrayInputStream(Base64.getDecoder().decode(block.group(1))))) {
                text.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return text.toString();
    }

    public List<String> verdicts() throws IOException {
        List<String> verdicts = new ArrayList<>();
        for (int i = 0; i < json().get("tests").size(); i++) {
            verdicts.add(verdict(i));
        }
        return verdicts;
    }

    /** "passed", or the first failure's kind, message and values. */
    public String verdict(int test) throws IOException {
        JsonNode failure = test(test).get("failure");
        return failure == null
                ? test(test).get("status").asText()
                : failure.get("kind").asText() + ": " + failure.get("message").asText() + " " + failure.get("values");
    }
}
