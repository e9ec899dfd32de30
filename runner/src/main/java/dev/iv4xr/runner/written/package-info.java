/** The specs that the runner writes itself: solutions, reproductions and generated suites. */
package dev.iv4xr.runner.written;
