/** Plays a game at a prompt, one step or expression at a time. */
package dev.iv4xr.runner.inspect;
