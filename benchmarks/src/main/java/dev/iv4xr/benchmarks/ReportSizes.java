package dev.iv4xr.benchmarks;

import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The size of two large reports, and the time that Debian's Chromium takes to show them. Run it from the root. */
public final class ReportSizes {
    private static final Path REPORT = Path.of("benchmarks/target/results/report.html");
    private static final int TIMES = 5;

    private ReportSizes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("| Work | Median | Range |\n|---|---|---|");
        measure("100,000 cycles", "benchmarks/specs/report-long.yaml");
        measure("1,000 tests", "benchmarks/specs/report-many.yaml");
    }

    private static void measure(String name, String spec) throws IOException, InterruptedException {
        String first = TimedRun.judging(spec).tests().path(0).path("id").asText();
        WholeRuns.row(name + ": report.html", "%.2f MB", List.of(Files.size(REPORT)), bytes -> (double) bytes / 1e6);
        ChromeDriver browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File("/usr/bin/chromedriver"))
                        .build(),
                new ChromeOptions()
                        .setBinary("/usr/bin/chromium")
                        .addArguments(
                                "--headless",
                                "--no-sandbox",
                                "--disable-gpu",
                                "--window-size=1400,1000",
                                "--host-resolver-rules=MAP * ~NOTFOUND"));
        try {
            browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
            row(name + ": to open at the summary", browser, "");
            row(name + ": to open at a replay", browser, "test=" + URLEncoder.encode(first, StandardCharsets.UTF_8));
        } finally {
            browser.quit();
        }
    }

    private static void row(String work, ChromeDriver browser, String view) {
        WholeRuns.row(
                work,
                "%.2f s",
                Stream.generate(() -> seconds(browser, view)).limit(TIMES).toList(),
                Double::doubleValue);
    }

    /** From the start of the navigation to the frame after the one that has the view. */
    private static double seconds(ChromeDriver browser, String view) {
        browser.get("about:blank");
        browser.get(REPORT.toUri() + "#" + view);
        browser.findElement(By.cssSelector("main[aria-busy=false] h1"));
        return Double.parseDouble(String.valueOf(browser.executeAsyncScript(
                "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0](performance.now() / 1000)))")));
    }
}
