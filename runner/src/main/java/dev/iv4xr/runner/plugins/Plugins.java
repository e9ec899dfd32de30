package dev.iv4xr.runner.plugins;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.runner.kind.TestKind;
import dev.iv4xr.runner.model.ModelStore;
import dev.iv4xr.specs.plan.SpecPlanner;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.ServiceLoader;

/** Makes planners that know the connectors and the kinds of test that are installed. */
public final class Plugins {

    private static final List<TestKind<?>> KINDS =
            ServiceLoader.load(TestKind.class, TestKind.class.getClassLoader()).stream()
                    .<TestKind<?>>map(ServiceLoader.Provider::get)
                    .toList();

    private Plugins() {}

    /** With the connectors on the class path, and those in these folders of plugins. */
    public static SpecPlanner planner(List<Path> folders) {
        return plannerFor(ConnectorLoader.load(folders));
    }

    public static SpecPlanner plannerFor(Collection<Connector> connectors) {
        return new SpecPlanner(connectors, KINDS, ModelStore::requireExtendable, System.getenv());
    }
}
