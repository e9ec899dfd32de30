/** JUnit tests and helpers with which the author of a connector or a bridge checks it. */
@NullMarked
package dev.iv4xr.testkit;

import org.jspecify.annotations.NullMarked;
