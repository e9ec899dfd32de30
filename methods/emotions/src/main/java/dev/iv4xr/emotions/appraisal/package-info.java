/** What a player would feel, by the model of Ortony, Clore and Collins. */
package dev.iv4xr.emotions.appraisal;
