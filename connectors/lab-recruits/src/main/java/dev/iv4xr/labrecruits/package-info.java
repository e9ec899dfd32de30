/** The observations and commands of Lab Recruits, and their mapping to the engine's world model. */
package dev.iv4xr.labrecruits;
