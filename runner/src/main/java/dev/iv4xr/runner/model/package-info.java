/** The files of inferred state models. */
package dev.iv4xr.runner.model;
