/** junit.xml. */
package dev.iv4xr.reports.junit;
