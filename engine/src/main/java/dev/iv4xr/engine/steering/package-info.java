/** Moves an agent with a player's own input: it finds out what the controls do, and steers by them. */
package dev.iv4xr.engine.steering;
