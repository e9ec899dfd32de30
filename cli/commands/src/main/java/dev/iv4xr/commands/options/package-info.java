/** The flags and exit codes that several commands share. */
package dev.iv4xr.commands.options;
