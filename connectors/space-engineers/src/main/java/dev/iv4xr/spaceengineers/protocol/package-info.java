/** The plugin's protocol, and its replies in the game's own coordinates. */
@NullMarked
package dev.iv4xr.spaceengineers.protocol;

import org.jspecify.annotations.NullMarked;
