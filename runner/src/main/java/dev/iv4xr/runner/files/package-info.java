/** Safe writing of the files that outlast a run. */
package dev.iv4xr.runner.files;
