package dev.iv4xr.reports.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.reports.results.RunSummary;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class RunRecordTest {
    @Test
    void longTimesHaveNoGroupingAndAPointInAnyLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(RunSummary.seconds(Duration.ofMillis(1_234_500))).hasToString("1234.500");
        } finally {
            Locale.setDefault(before);
        }
    }
}
