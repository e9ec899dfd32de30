package dev.iv4xr.commands.options;

import dev.iv4xr.runner.junit.PlanSelector;
import dev.iv4xr.runner.junit.SpecEngine;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import picocli.CommandLine.Option;

/** The flags that select tests from a plan, and the JUnit launcher that applies them. */
public final class TestSelection {

    /** The chosen tests, in the order in which they will run. */
    public record Chosen(List<TestCase> tests) {}

    @Option(
            names = "--tag",
            paramLabel = "EXPR",
            description = "Only tests whose tags fit, as in 'smoke & !slow'. Repeat it for alternatives.")
    private List<String> tags = new ArrayList<>();

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description =
                    "Only the test with this id, or else those whose id contains the text. Repeat it for alternatives.")
    private List<String> names = new ArrayList<>();

    /** Returns nothing, and prints the reason, if a flag is wrong or no test is left. */
    public Optional<Chosen> choose(PlanSelector selector, PrintWriter err) {
        Map<String, TestCase> byId = new LinkedHashMap<>();
        selector.plan().tests().forEach(test -> byId.put(test.id(), test));
        LauncherDiscoveryRequestBuilder request = request(selector);
        try {
            if (!tags.isEmpty()) {
                request.filters(TagFilter.includeTags(tags));
            }
        } catch (JUnitException e) {
            err.println("iv4xr: --tag: " + SourceExcerpt.printable(String.valueOf(e.getMessage())));
            return Optional.empty();
        }
        PostDiscoveryFilter byName = node -> FilterResult.includedIf(
                !node.isTest() || fits(node.getUniqueId().getLastSegment().getValue(), names, byId.keySet()));
        TestPlan plan = launcher().discover(request.filters(byName).build());
        List<TestCase> tests = new ArrayList<>();
        plan.getRoots()
                .forEach(root -> plan.getChildren(root)
                        .forEach(spec -> plan.getChildren(spec)
                                .forEach(test -> tests.add(Objects.requireNonNull(byId.get(idOf(test)))))));
        if (tests.isEmpty()) {
            err.println(
                    byId.isEmpty()
                            ? "iv4xr: there is no test to run; these files hold only things to include"
                            : "iv4xr: no test fits --tag and --name; 'iv4xr list' shows all " + byId.size());
            return Optional.empty();
        }
        return Optional.of(new Chosen(tests));
    }

    /** Runs every test of the selector's plan. */
    public static void execute(PlanSelector selector, TestExecutionListener listener) {
        launcher().execute(request(selector).build(), listener);
    }

    private static LauncherDiscoveryRequestBuilder request(PlanSelector selector) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selector)
                .enableImplicitConfigurationParameters(false);
    }

    private static String idOf(TestIdentifier test) {
        return test.getUniqueIdObject().getLastSegment().getValue();
    }

    /** A name that is a whole id selects only that test. */
    public static boolean fits(String id, List<String> names, Set<String> allIds) {
        return names.isEmpty()
                || names.stream().anyMatch(name -> allIds.contains(name) ? id.equals(name) : id.contains(name));
    }

    /** A launcher with only our engine, so that nothing else on the class path adds tests or listeners. */
    private static Launcher launcher() {
        return LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new SpecEngine())
                .build());
    }
}
