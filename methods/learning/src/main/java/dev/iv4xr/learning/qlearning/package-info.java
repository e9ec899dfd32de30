/** Agents that learn to play for a reward, by Q-learning. */
package dev.iv4xr.learning.qlearning;
