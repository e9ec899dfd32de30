/** Infers a state model from an agent's play, and counts what that play has covered. */
package dev.iv4xr.engine.inference;
