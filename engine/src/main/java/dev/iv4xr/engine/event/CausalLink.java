package dev.iv4xr.engine.event;

/**
 * That using one entity changes a property of another.
 *
 * @param certain false if it is only among the uses that may have caused a change
 */
public record CausalLink(String use, String changes, String property, boolean certain) {}
