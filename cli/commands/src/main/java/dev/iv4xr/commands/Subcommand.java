package dev.iv4xr.commands;

/** Marks a picocli command that a method adds to {@code iv4xr}. An implementation is listed in META-INF/services. */
public interface Subcommand {}
