package dev.iv4xr.engine.event;

/**
 * The finding that using one entity changes a property of another.
 *
 * @param certain false if the use is only one of several that may have caused the change
 */
public record CausalLink(String use, String changes, String property, boolean certain) {}
