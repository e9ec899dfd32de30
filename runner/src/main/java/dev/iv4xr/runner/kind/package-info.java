/** What a method implements to add a kind of test. */
package dev.iv4xr.runner.kind;
