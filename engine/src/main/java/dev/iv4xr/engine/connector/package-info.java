/**
 * The API between the engine and a game. With the world model, it is all of the engine that a connector sees.
 *
 * <p>This package is public API: what is public here keeps working in later releases.
 */
package dev.iv4xr.engine.connector;
