/**
 * Goal structures. A {@link dev.iv4xr.engine.goal.Goal} is immutable and may be shared; all that changes lives in the
 * {@link dev.iv4xr.engine.goal.GoalAttempt} that starting it makes.
 */
package dev.iv4xr.engine.goal;
