package dev.iv4xr.runner.kind;

import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.specs.plan.TestSyntax;

/**
 * A kind of test other than one with goals: its keys, and the driver that plays it. An implementation is listed in
 * META-INF/services.
 *
 * @param <S> the settings that it reads from a test
 */
public interface TestKind<S> extends TestSyntax<S> {

    TestDriver driver(S settings, TestContext context);
}
