/** Turns what the plugin reports into entities and cells, in a frame where y is up. */
@NullMarked
package dev.iv4xr.spaceengineers.perception;

import org.jspecify.annotations.NullMarked;
