/** Requests and replies, one a line, with a limit on every wait. */
@NullMarked
package dev.iv4xr.socket.transport;

import org.jspecify.annotations.NullMarked;
