/** The client of the generic protocol (docs/engines/protocol.md), its conformance checks, and its connector. */
@NullMarked
package dev.iv4xr.socket.bridge;

import org.jspecify.annotations.NullMarked;
