/** Temporal properties over finite runs, which are checked while the run goes on. */
package dev.iv4xr.engine.temporal;
