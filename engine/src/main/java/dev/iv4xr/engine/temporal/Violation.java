package dev.iv4xr.engine.temporal;

import java.util.function.Supplier;

/**
 * Why a formula is violated.
 *
 * @param since the cycle in which the broken obligation began
 */
record Violation(long since, Supplier<String> reason) {}
