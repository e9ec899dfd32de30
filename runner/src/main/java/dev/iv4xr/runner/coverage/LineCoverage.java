package dev.iv4xr.runner.coverage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads LCOV, Cobertura, JaCoCo and Clover reports, and joins them line by line. */
final class LineCoverage {
    private static final long MAX_BYTES = 512L << 20;

    private record Line(String file, String number) {}

    private final Map<Line, Boolean> lines = new HashMap<>();

    int total() {
        return lines.size();
    }

    long hit() {
        return lines.values().stream().filter(Boolean::booleanValue).count();
    }

    /** A truncated report is refused, since its missing lines would make the coverage look higher. */
    void add(Path report) throws IOException {
        if (Files.size(report) > MAX_BYTES) {
            throw new IOException("it is past the limit of 512 MB");
        }
        byte[] bytes = Files.readAllBytes(report);
        String text = new String(bytes, StandardCharsets.UTF_8);
        Map<Line, Boolean> found = text.contains("end_of_record") || !text.contains("<") ? lcov(text) : xml(bytes);
        if (found.isEmpty()) {
            throw new IOException("it has no lines in the form of LCOV, or of Cobertura, JaCoCo or Clover XML");
        }
        found.forEach((line, hit) -> lines.merge(line, hit, Boolean::logicalOr));
    }

    /** A line in an unknown form is an error, and must not count as a missed line. */
    private static void note(Map<Line, Boolean> found, String file, @Nullable String number, @Nullable String count)
            throws IOException {
        if (file.isEmpty()
                || number == null
                || !number.matches("\\d+")
                || count == null
                || !count.matches("-?\\d+(\\.\\d+)?([eE]\\+?\\d+)?")) {
            throw new IOException(
                    "it has a line that is not in the form of LCOV, or of Cobertura, JaCoCo or Clover XML");
        }
        found.merge(new Line(file, number), Double.parseDouble(count) > 0, Boolean::logicalOr);
    }

    private static void line(Map<Line, Boolean> found, String file, UnaryOperator<@Nullable String> attribute)
            throws IOException {
        if (attribute.apply("nr") != null) {
            note(found, file, attribute.apply("nr"), attribute.apply("ci"));
        } else if (attribute.apply("num") == null) {
            note(found, file, attribute.apply("number"), attribute.apply("hits"));
        } else if ("cond".equals(attribute.apply("type")) && attribute.apply("count") == null) {
            note(found, file, attribute.apply("num"), attribute.apply("truecount"));
            note(found, file, attribute.apply("num"), attribute.apply("falsecount"));
        } else if (!"method".equals(attribute.apply("type"))) {
            note(found, file, attribute.apply("num"), attribute.apply("count"));
        }
    }

    private static Map<Line, Boolean> lcov(String text) throws IOException {
        Map<Line, Boolean> found = new HashMap<>();
        String file = "";
        for (String line : text.lines().toList()) {
            String[] parts = line.strip().split("[:,]", 4);
            if (parts[0].endsWith("SF")) {
                file = line.substring(line.indexOf(':') + 1).strip();
            } else if (parts[0].equals("DA") && parts.length > 2) {
                note(found, file, parts[1], parts[2]);
            }
        }
        if (!found.isEmpty() && !text.strip().endsWith("end_of_record")) {
            throw new IOException("it is cut short");
        }
        return found;
    }

    private static Map<Line, Boolean> xml(byte[] bytes) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // These formats may name a DTD, which must not be fetched.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        Map<Line, Boolean> found = new HashMap<>();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
            String folder = "";
            String file = "";
            while (xml.hasNext()) {
                UnaryOperator<@Nullable String> attribute = name -> xml.getAttributeValue(null, name);
                switch (xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "") {
                    case "package" -> folder = String.valueOf(attribute.apply("name"));
                    // Clover has classes too, within its files.
                    case "class" -> file = Objects.requireNonNullElse(attribute.apply("filename"), file);
                    case "file" ->
                        file = Objects.requireNonNullElse(
                                attribute.apply("path"), folder + "/" + attribute.apply("name"));
                    case "sourcefile" -> file = folder + "/" + attribute.apply("name");
                    case "line" -> line(found, file, attribute);
                    default -> {}
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException(
                    "it is no sound XML: " + String.valueOf(e.getMessage()).replace('\n', ' '), e);
        }
        return found;
    }
}
