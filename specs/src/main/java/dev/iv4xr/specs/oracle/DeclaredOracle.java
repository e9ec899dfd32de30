package dev.iv4xr.specs.oracle;

import dev.iv4xr.engine.oracle.Oracle;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An oracle, with what a reproduction needs to have it too.
 *
 * @param oracle null for one that is switched off, or that no test can be without
 * @param keys of a test, as plain values
 */
public record DeclaredOracle(String name, @Nullable Oracle oracle, Map<String, Object> keys) {}
