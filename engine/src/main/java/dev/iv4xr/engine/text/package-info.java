/** Wording that the messages of all modules share. */
@NullMarked
package dev.iv4xr.engine.text;

import org.jspecify.annotations.NullMarked;
