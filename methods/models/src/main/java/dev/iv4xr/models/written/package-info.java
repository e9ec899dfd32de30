/** State models that are written in YAML, and the specs that are generated from them. */
package dev.iv4xr.models.written;
