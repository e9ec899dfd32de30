/** Games on the generic protocol that cost next to nothing to step, and are as large as a studio's. */
@NullMarked
package dev.iv4xr.benchmarks.games;

import org.jspecify.annotations.NullMarked;
