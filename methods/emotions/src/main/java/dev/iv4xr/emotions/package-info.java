/** The key {@code emotions}, and the functions by which expressions read emotions. */
package dev.iv4xr.emotions;
