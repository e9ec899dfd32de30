/** What all kinds of layout share: the ground with its obstacles, and following a route over it. */
package dev.iv4xr.engine.navigation.terrain;
