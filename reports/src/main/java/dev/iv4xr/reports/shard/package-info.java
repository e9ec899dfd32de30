/** Which tests make up a run, and how they are split between machines. */
package dev.iv4xr.reports.shard;
