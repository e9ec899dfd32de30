/** The {@code iv4xr} command and its subcommands. */
package dev.iv4xr.commands;
