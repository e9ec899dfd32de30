package dev.iv4xr.specs.oracle;

import dev.iv4xr.engine.oracle.Oracle;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An oracle as a spec declares it.
 *
 * @param oracle null for one that is switched off, or that is built into every test
 * @param keys the keys that give a reproduction spec the same oracle, as plain values
 */
public record DeclaredOracle(String name, @Nullable Oracle oracle, Map<String, Object> keys) {}
