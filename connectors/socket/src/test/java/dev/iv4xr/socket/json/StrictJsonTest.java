package dev.iv4xr.socket.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrictJsonTest {
    private static StrictJson parse(String text) {
        return JsonLines.parse(ByteBuffer.wrap(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                              | a must be an array, but is missing
            {'a': null}                     | a must be an array, but is null
            {'a': {}}                       | a must be an array, but is an object
            {'a': [null]}                   | a[0] must be an object, but is null
            {'a': [{'b': '7'}]}             | a[0].b must be a number, but is the string '7'
            {'a': [{'b': true}]}            | a[0].b must be a number, but is true
            {'a': [{'b': [1, 2]}]}          | a[0].b must be a number, but is an array of 2
            {'a': [{'b': NaN}]}             | a[0].b must be a finite number, but is NaN
            {'a': [{'b': 1.50}]}            | a[0].b must be a whole number, but is 1.5
            {'a': [{'b': 10}]}              | a[0].b must be from 0 to 9, but is 10
            {'a': [{'b': 9007199254740993}]} | a[0].b must be from 0 to 9, but is 9007199254740993
            7                               | the message must be an object, but is 7
            {'a': 1, 'a': 2}                | an object has the member 'a' twice
            1 2                             | a line must hold exactly one JSON value: '1 2'
            <html>                          | it is not JSON: '<html>'
            """)
    void anErrorSaysWhereAndWhat(String text, String message) {
        assertThatThrownBy(() -> parse(text).get("a").list(item -> item.get("b").integer(0, 9)))
                .isInstanceOf(BadMessageException.class)
                .hasMessage(message);
    }

    @Test
    void nestingIsLimited() {
        assertThatThrownBy(() -> parse("[".repeat(101) + "]".repeat(101))).hasMessageContaining("past a limit");
    }

    @Test
    void propertiesKeepSixtyFourBitsAndDropNulls() {
        StrictJson json = parse("{'small': 3, 'long': 9007199254740993, 'top': [18446744073709551615], 'none': null}");

        assertThat(json.properties())
                .isEqualTo(Map.of(
                        "small",
                        3.0,
                        "long",
                        9007199254740993L,
                        "top",
                        List.of(new BigInteger("18446744073709551615"))));
    }

    @Test
    void anUnknownMemberIsOnlyAWarning() {
        List<String> warnings = new ArrayList<>();

        parse("{'all': [{'alvie': true}]}")
                .warningTo(warnings::add)
                .get("all")
                .at(0)
                .knownMembers(List.of("alive"));

        assertThat(warnings).containsExactly("all[].alvie is not in the protocol; did you mean 'alive'?");
    }
}
