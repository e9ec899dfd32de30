/** Controls the character. The plugin reports no results, so each command is verified by observing its effect. */
@NullMarked
package dev.iv4xr.spaceengineers.control;

import org.jspecify.annotations.NullMarked;
