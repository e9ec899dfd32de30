/** Extended finite state machines, and the graphs of what they can do. */
package dev.iv4xr.models.machine;
