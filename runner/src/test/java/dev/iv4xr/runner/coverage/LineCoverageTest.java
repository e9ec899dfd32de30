package dev.iv4xr.runner.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineCoverageTest {
    @TempDir
    Path folder;

    private LineCoverage read(String report) throws IOException {
        LineCoverage lines = new LineCoverage();
        lines.add(Files.writeString(folder.resolve("report"), report));
        return lines;
    }

    @Test
    void cloverCountsTheStatementsAndConditionsOfEachFile() throws IOException {
        LineCoverage lines = read("""
                <coverage clover="4.5"><project><package name="p">
                  <file name="A"><class name="A"/><line num="1" type="method" count="0"/>
                    <line num="2" type="stmt" count="4"/><line num="3" type="cond" truecount="0" falsecount="4"/></file>
                  <file name="B" path="/src/B"><line num="2" type="stmt" count="0"/></file>
                </package></project></coverage>""");

        assertThat(lines.total()).isEqualTo(3);
        assertThat(lines.hit()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<phpunit><file name='a'><coverage><line nr='3'><covered by='t'/></line></coverage></file></phpunit>",
                "<coverage><class filename='a'><line number='1' hits='1'/><line id='2' visits='1'/></class></coverage>",
                "<coverage version='1'><file path='a'><lineToCover lineNumber='1' covered='true'/></file></coverage>",
                "<svg><line x1='0' y1='0' x2='1' y2='1'/></svg>",
                "{\"a.js\": {\"s\": {\"0\": 1}}}",
                "SF:a\nDA:1,many\nend_of_record\n"
            })
    void anyOtherFormatIsRefused(String report) {
        assertThatThrownBy(() -> read(report))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("in the form of LCOV");
    }
}
