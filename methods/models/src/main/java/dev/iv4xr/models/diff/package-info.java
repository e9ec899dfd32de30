/** What has changed between the inferred models of two builds. */
package dev.iv4xr.models.diff;
