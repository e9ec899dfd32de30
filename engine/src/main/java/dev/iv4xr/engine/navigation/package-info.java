/** What an agent knows of the ground, and the walks that it can plan over it. */
package dev.iv4xr.engine.navigation;
