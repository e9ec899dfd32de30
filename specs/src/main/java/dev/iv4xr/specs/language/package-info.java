/**
 * The steps of the language. Each is declared once, as a {@link dev.iv4xr.specs.language.StepDefinition}: its keys, their types,
 * their descriptions, and how to build it.
 */
package dev.iv4xr.specs.language;
