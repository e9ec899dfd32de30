/** Parses and validates JSON from a game, which may send anything. */
@NullMarked
package dev.iv4xr.socket.json;

import org.jspecify.annotations.NullMarked;
