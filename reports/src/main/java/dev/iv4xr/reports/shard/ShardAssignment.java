package dev.iv4xr.reports.shard;

import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.PlainYaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * One shard's part of a run, with all that a merge needs to put the run back together.
 *
 * @param total how many tests the whole run has
 * @param base the folder of one of the run's specs, the same one on every machine, from which paths can be compared;
 *     relative to the results
 * @param ciRun the CI server's id of the run that started it; empty if there is none
 * @param positions of this shard's tests in the whole run
 * @param models the model files of the whole run, in an order that is the same on every machine
 */
public record ShardAssignment(
        Shard shard,
        int total,
        String base,
        String ciRun,
        List<Integer> positions,
        Map<PlanFingerprint, String> plan,
        List<ModelUse> models) {

    /** A model file, and the sorted ids of the tests that extend it. */
    public record ModelUse(String file, List<String> tests) {}

    /** @param dealt the shard of each test, by its id */
    public static ShardAssignment of(
            Shard shard,
            List<TestCase> tests,
            Map<String, Integer> dealt,
            SpecPlan plan,
            Map<String, String> params,
            String build,
            Path out,
            String ciRun) {
        Map<PlanFingerprint, String> prints = new EnumMap<>(PlanFingerprint.class);
        prints.put(PlanFingerprint.BUILD, PlanFingerprint.ofBuild(build));
        prints.put(PlanFingerprint.TESTS, PlanFingerprint.of(dealt.keySet().stream()));
        prints.put(
                PlanFingerprint.FILES,
                PlanFingerprint.of(plan.files().stream()
                        .filter(Files::isRegularFile)
                        .map(PlanFingerprint::of)
                        .distinct()));
        // Masked, since the digest of a short secret gives it away.
        prints.put(
                PlanFingerprint.PARAMS,
                PlanFingerprint.of(params.entrySet().stream()
                        .map(param -> param.getKey() + "=" + plan.secrets().mask(param.getValue()))));
        prints.put(
                PlanFingerprint.SPLIT,
                PlanFingerprint.of(dealt.entrySet().stream().map(test -> test.getValue() + " " + test.getKey())));
        List<Integer> positions = IntStream.range(0, tests.size())
                .filter(i -> Objects.equals(dealt.get(tests.get(i).id()), shard.index()))
                .boxed()
                .toList();
        Path spec = Collections.min(tests, Comparator.comparing(TestCase::id))
                .spec()
                .file();
        String base = PlainYaml.path(spec.toAbsolutePath().normalize().resolveSibling(""), out);
        return new ShardAssignment(shard, tests.size(), base, ciRun, positions, prints, models(tests, plan.secrets()));
    }

    private static List<ModelUse> models(List<TestCase> tests, Secrets secrets) {
        Map<Path, List<String>> users = new LinkedHashMap<>();
        tests.stream()
                .filter(test -> test.tracking().model() != null)
                .sorted(Comparator.comparing(TestCase::id))
                .forEach(test -> users.computeIfAbsent(test.tracking().model(), unused -> new ArrayList<>())
                        .add(test.id()));
        return users.entrySet().stream()
                .map(use -> new ModelUse(secrets.mask(SourceExcerpt.file(use.getKey())), use.getValue()))
                .toList();
    }
}
