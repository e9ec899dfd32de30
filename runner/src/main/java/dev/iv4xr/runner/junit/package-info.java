/** Specs as tests of the JUnit Platform, so that any launcher can discover, filter and run them. */
package dev.iv4xr.runner.junit;
