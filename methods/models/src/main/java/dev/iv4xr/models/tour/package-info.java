/** Plans the tests that cover an inferred model, and what each of them checks. */
package dev.iv4xr.models.tour;
