/** The connector for Godot 4: finding the engine, and launching a project with the add-on. */
@NullMarked
package dev.iv4xr.godot;

import org.jspecify.annotations.NullMarked;
