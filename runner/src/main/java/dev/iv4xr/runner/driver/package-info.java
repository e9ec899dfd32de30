/** The driver for tests with goals, and the parts that the drivers of other kinds of test share. */
package dev.iv4xr.runner.driver;
