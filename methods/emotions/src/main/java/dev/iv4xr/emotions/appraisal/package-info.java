/** Simulates a player's emotions, with the appraisal model of Ortony, Clore and Collins. */
package dev.iv4xr.emotions.appraisal;
