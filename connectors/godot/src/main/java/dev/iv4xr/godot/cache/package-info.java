/** The copies of a project in which Godot imports and runs it. */
@NullMarked
package dev.iv4xr.godot.cache;

import org.jspecify.annotations.NullMarked;
