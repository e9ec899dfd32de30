/** The generic protocol, as docs/engines/protocol.md gives it, and its connector. */
@NullMarked
package dev.iv4xr.socket.bridge;

import org.jspecify.annotations.NullMarked;
