/** Oracles, which watch for bugs whatever the agents are doing, and the findings that they produce. */
@NullMarked
package dev.iv4xr.engine.oracle;

import org.jspecify.annotations.NullMarked;
