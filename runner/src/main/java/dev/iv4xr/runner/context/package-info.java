/** The games of a run, and what a driver has to play one test with. */
package dev.iv4xr.runner.context;
