/** What an agent remembers of the world. */
package dev.iv4xr.engine.belief;
