package dev.iv4xr.runner.junit;

import dev.iv4xr.runner.plugins.Plugins;
import dev.iv4xr.specs.plan.SpecFile;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoveryIssue;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DirectorySelector;
import org.junit.platform.engine.discovery.FileSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** Turns the selectors of a request into descriptors. */
record SpecDiscovery(EngineDiscoveryRequest request, EngineDescriptor root) {
    private static final String PARAM = "iv4xr.param.";

    void discover() {
        request.getSelectorsByType(PlanSelector.class).forEach(run -> add(run, test -> true));
        List<Path> paths = Stream.concat(
                        request.getSelectorsByType(FileSelector.class).stream()
                                .map(FileSelector::getPath)
                                .filter(file -> file.toString().matches("(?is).*\\.ya?ml")),
                        request.getSelectorsByType(DirectorySelector.class).stream()
                                .map(DirectorySelector::getPath))
                .toList();
        // An IDE runs one test again by its id.
        List<UniqueId> ids = request.getSelectorsByType(UniqueIdSelector.class).stream()
                .map(UniqueIdSelector::getUniqueId)
                .filter(id -> id.hasPrefix(root.getUniqueId()))
                .toList();
        Stream<Path> roots = ids.stream()
                .flatMap(id -> id.getSegments().stream())
                .filter(segment -> segment.getType().equals(SpecFileDescriptor.ROOT))
                .map(segment -> Path.of(segment.getValue()));
        List<Path> all = Stream.concat(paths.stream(), roots).distinct().toList();
        if (!all.isEmpty()) {
            add(
                    selector(all),
                    test -> paths.contains(test.test().spec().root())
                            || ids.stream().anyMatch(test.getUniqueId()::hasPrefix));
        }
    }

    private PlanSelector selector(List<Path> paths) {
        ConfigurationParameters settings = request.getConfigurationParameters();
        Map<String, String> params = new TreeMap<>();
        for (String key : settings.keySet()) {
            if (key.startsWith(PARAM)) {
                params.put(key.substring(PARAM.length()), settings.get(key).orElseThrow());
            }
        }
        SpecPlan plan = Plugins.planner(List.of()).plan(paths, params);
        plan.diagnostics().forEach(diagnostic -> report(diagnostic.fatal(), diagnostic.render()));
        if (plan.isValid() && plan.tests().isEmpty()) {
            report(true, "there is no test to run in " + paths);
        }
        return new PlanSelector(
                plan,
                settings.get("iv4xr.seed", Long::valueOf).orElse(1L),
                settings.get("iv4xr.jobs", Integer::valueOf).orElse(1),
                RunListener.NONE);
    }

    private void report(boolean fatal, String message) {
        DiscoveryIssue.Severity severity = fatal ? DiscoveryIssue.Severity.ERROR : DiscoveryIssue.Severity.WARNING;
        request.getDiscoveryListener().issueEncountered(root.getUniqueId(), DiscoveryIssue.create(severity, message));
    }

    private void add(PlanSelector run, Predicate<SpecTestDescriptor> wanted) {
        Map<SpecFile, SpecFileDescriptor> groups = new LinkedHashMap<>();
        for (TestCase test : run.plan().tests()) {
            SpecFileDescriptor group =
                    groups.computeIfAbsent(test.spec(), spec -> new SpecFileDescriptor(root.getUniqueId(), test));
            SpecTestDescriptor child = new SpecTestDescriptor(group.getUniqueId(), test, run);
            if (wanted.test(child)) {
                group.addChild(child);
            }
        }
        groups.values().stream().filter(group -> !group.getChildren().isEmpty()).forEach(root::addChild);
    }
}
