package dev.iv4xr.reports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.runner.Examples;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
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

/** Reads what a run has printed, and the files in its results folder. */
public interface WrittenResults {
    Path results();

    String out();

    String err();

    /** The console output, with the name and content of each file. Tests search it for secrets. */
    default String allOutput() throws IOException {
        StringBuilder all = new StringBuilder(out() + err());
        if (Files.exists(results())) {
            all.append(unpackedReport());
            try (Stream<Path> files = Files.walk(results())) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    all.append(file).append(Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
        }
        return all.toString();
    }

    default JsonNode json() throws IOException {
        return new ObjectMapper().readTree(results().resolve("results.json").toFile());
    }

    /** Parses junit.xml, and fails unless it fits the schema. */
    default Element xml() throws Exception {
        File file = results().resolve("junit.xml").toFile();
        SchemaFactory.newDefaultInstance()
                .newSchema(Examples.ROOT.resolve("docs/junit.xsd").toFile())
                .newValidator()
                .validate(new StreamSource(file));
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file)
                .getDocumentElement();
    }

    static Element first(Element parent, String tag) {
        return (Element) parent.getElementsByTagName(tag).item(0);
    }

    /** One field of every test. */
    default List<String> each(String field) throws IOException {
        return json().get("tests")
                .valueStream()
                .map(test -> test.path(field).asText())
                .toList();
    }

    default JsonNode test(int index) throws IOException {
        return json().get("tests").get(index);
    }

    default Path artifact(int test, String name) throws IOException {
        return results().resolve(test(test).get("artifacts").get(name).asText());
    }

    default List<CSVRecord> csv(int test, String name) throws IOException {
        try (Reader reader = Files.newBufferedReader(artifact(test, name))) {
            return CSVFormat.DEFAULT.builder().setHeader().get().parse(reader).getRecords();
        }
    }

    /** The distinct values in one column of a CSV file of the first test. */
    default List<String> column(String artifact, String name) throws IOException {
        return csv(0, artifact).stream().map(row -> row.get(name)).distinct().toList();
    }

    /** All the compressed data in report.html, as text. */
    default String unpackedReport() throws IOException {
        StringBuilder text = new StringBuilder();
        Matcher block = Pattern.compile(">(H4sI[^<]*)</script>")
                .matcher(Files.readString(results().resolve("report.html")));
        while (block.find()) {
            try (InputStream in = new GZIPInputStream(
                    new ByteArrayInputStream(Base64.getDecoder().decode(block.group(1))))) {
                text.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return text.toString();
    }

    default List<String> verdicts() throws IOException {
        List<String> verdicts = new ArrayList<>();
        for (int i = 0; i < json().get("tests").size(); i++) {
            verdicts.add(verdict(i));
        }
        return verdicts;
    }

    /** "passed", or the first failure's kind, message and values. */
    default String verdict(int test) throws IOException {
        JsonNode failure = test(test).get("failure");
        return failure == null
                ? test(test).get("status").asText()
                : failure.get("kind").asText() + ": " + failure.get("message").asText() + " " + failure.get("values");
    }
}
