/** What reading a spec must know of those that a run wrote: plain values, placeholders for secrets, and relative paths. */
package dev.iv4xr.specs.written;
