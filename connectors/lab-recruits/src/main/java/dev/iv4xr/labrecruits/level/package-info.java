/** Reads level files exactly as the game does, and warns where that is probably not what their author meant. */
package dev.iv4xr.labrecruits.level;
