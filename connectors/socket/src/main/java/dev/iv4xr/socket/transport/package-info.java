/** Carries requests and replies to a game, one line each, with a timeout on every wait. */
@NullMarked
package dev.iv4xr.socket.transport;

import org.jspecify.annotations.NullMarked;
