/** The built-in ways to move and to use an entity. They are found through {@code META-INF/services}. */
package dev.iv4xr.engine.ability;
