package dev.iv4xr.specs.plan;

/** The kind of a test that has no goal, with the settings that were read for it. */
public record KindSettings<S>(TestSyntax<S> syntax, S settings) {

    static <S> KindSettings<S> read(TestSyntax<S> syntax, TestSyntax.Input input) {
        return new KindSettings<>(syntax, syntax.read(input));
    }
}
