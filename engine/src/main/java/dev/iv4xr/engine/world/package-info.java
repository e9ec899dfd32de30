/**
 * The world model: what a game reports. y is up.
 *
 * <p>This package is public API: what is public here keeps working in later releases.
 */
package dev.iv4xr.engine.world;
