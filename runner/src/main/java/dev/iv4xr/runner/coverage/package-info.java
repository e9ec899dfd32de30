/** The game's own code coverage, and the judging of {@code min-coverage}. */
package dev.iv4xr.runner.coverage;
