package dev.iv4xr.commands.options;

import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.results.TestStatus;
import dev.iv4xr.reports.shard.Shard;
import dev.iv4xr.reports.shard.ShardAssignment;
import dev.iv4xr.reports.shard.ShardSplitter;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The flags that repeat the chosen tests and split them into shards. */
public final class ShardOptions {

    /**
     * The tests of this process, in the order in which they will run.
     *
     * @param assignment null unless it is a shard
     */
    public record AssignedTests(
            List<TestCase> tests, @Nullable ShardAssignment assignment) {}

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "Play each test N times, each time with another seed and a result of its own.")
    private @Nullable Integer repeat;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = ShardConverter.class,
            description = "Only the I-th of N parts, counted from 1. 'iv4xr merge' joins their results.")
    private @Nullable Shard shard;

    @Option(
            names = "--balance",
            paramLabel = "FILE",
            description = "An earlier results.json, by whose times the shards are made equally long.")
    private @Nullable Path balance;

    @Option(
            names = "--build",
            paramLabel = "TEXT",
            description = "Names what the shards test, so that 'iv4xr merge' can refuse a shard of anything else.")
    private @Nullable String build;

    /** Turns a parse error into picocli's exception. */
    static final class ShardConverter implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            try {
                return Shard.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    public void check(CommandSpec command) {
        if (repeat != null && repeat < 1) {
            throw new ParameterException(command.commandLine(), "--repeat must be at least 1");
        }
        if (balance != null && shard == null) {
            throw new ParameterException(command.commandLine(), "--balance needs --shard");
        }
        if (build != null && shard == null) {
            throw new ParameterException(command.commandLine(), "--build needs --shard");
        }
        checkBuild(build, command);
    }

    /** An unset shell variable gives an empty value, with which all builds would look the same. */
    public static void checkBuild(@Nullable String build, CommandSpec command) {
        if (build != null && build.isBlank()) {
            throw new ParameterException(command.commandLine(), "--build is empty");
        }
    }

    public boolean isShard() {
        return shard != null;
    }

    /** The files that these flags name. */
    public Stream<Path> files() {
        return Stream.ofNullable(balance).map(StoredResults::locate);
    }

    public int repeat(int otherwise) {
        return Objects.requireNonNullElse(repeat, otherwise);
    }

    public AssignedTests assign(
            List<TestCase> tests, SpecPlan plan, Map<String, String> params, Path out, String ciRun, PrintWriter err) {
        if (shard == null) {
            return new AssignedTests(tests, null);
        }
        ShardAssignment assignment = ShardAssignment.of(
                shard,
                tests,
                ShardSplitter.assign(tests, shard.count(), millis(err)),
                plan,
                params,
                Objects.requireNonNullElse(build, ""),
                out,
                ciRun);
        return new AssignedTests(assignment.positions().stream().map(tests::get).toList(), assignment);
    }

    private Map<String, Long> millis(PrintWriter err) {
        if (balance == null) {
            return Map.of();
        }
        Path file = StoredResults.locate(balance);
        // A nightly job has no earlier results on its first night.
        if (Files.notExists(file)) {
            err.println(SourceExcerpt.printable(
                    "iv4xr: warning: " + file + " is not there, so the tests are dealt by number"));
            return Map.of();
        }
        return StoredResults.read(file).tests().stream()
                .filter(test -> test.status() != TestStatus.SKIPPED
                        && test.status() != TestStatus.ERROR
                        && !test.status().isUnfinished())
                .collect(Collectors.toMap(
                        TestOutcome::id,
                        test -> test.tries().stream()
                                .mapToLong(each -> each.wallTime().toMillis())
                                .sum(),
                        Math::max));
    }
}
