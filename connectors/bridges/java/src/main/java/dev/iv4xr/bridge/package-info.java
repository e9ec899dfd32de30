/** The game's half of the generic protocol. Implement {@link dev.iv4xr.bridge.BridgedGame} to use it. */
package dev.iv4xr.bridge;
