package dev.iv4xr.specs.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Unmasked;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    private static Secrets of(String value) {
        Secrets secrets = new Secrets();
        secrets.add("key", value);
        return secrets;
    }

    @ParameterizedTest
    @ValueSource(strings = {"48151623", "4.8151623E7", "4.8151623e+07", "4.8151623e+7", "NDgxNTE2MjM"})
    void aNumberIsMaskedInEachSpelling(String spelling) {
        assertThat(of("48151623").mask("id " + spelling + "!")).isEqualTo("id ***!");
    }

    @Test
    void aSecretIsKnownWithTheEscapesOfJsonAndOfExpressions() {
        Secrets secrets = of("it's $5 é");

        assertThat(secrets.mask("\"it's $5 \\u00e9\" 'it\\'s \\x245 é'")).isEqualTo("\"***\" '***'");
        assertThat(secrets.restore(Secrets.escaped("***{key}"))).isEqualTo("it\\'s \\x245 é");
    }

    @Test
    void aShortNumberMasksOnlyItself() {
        assertThat(Stream.of(7.0, 7L, 17.0, 0.7).map(of("007")::maskValue)).containsExactly("***", "***", 17.0, 0.7);
    }

    @Test
    void placeholdersGiveBackValuesOfTheSameType() {
        Secrets secrets = of("4711");
        secrets.add("key", "a 'b'");
        secrets.add("env.X", "key");
        for (Object value : List.of(4711.0, 4711L, -147112.5, "4711", "pin4711", "a 'b'", "a ''b''", "key")) {
            Object hidden = secrets.withPlaceholders(value);
            assertThat(hidden).isNotEqualTo(value).isEqualTo(secrets.withPlaceholders(hidden));
            assertThat(secrets.restore(hidden)).isEqualTo(value);
        }
    }

    @Test
    void aRecordThatNobodyHasListedIsMaskedButForItsOwnWordsAndCounts() {
        record Inner(Set<String> names, Map<String, Object> values) {}
        record Outer(@Unmasked String kind, int count, List<Inner> parts) {}
        RecordMasker masker = new RecordMasker(of("42")::maskValue, UnaryOperator.identity());

        assertThat(masker.apply(
                        Outer.class,
                        new Outer("42", 42, List.of(new Inner(Set.of("a42"), Map.of("b42", List.of(42.0)))))))
                .isEqualTo(new Outer("42", 42, List.of(new Inner(Set.of("a***"), Map.of("b***", List.of("***"))))));
    }
}
