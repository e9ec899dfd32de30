package dev.iv4xr.runner.junit;

import dev.iv4xr.specs.plan.TestCase;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FileSource;

/** The tests of one spec file. */
final class SpecFileDescriptor extends AbstractTestDescriptor {

    /** The segment with the path that named the file. With it, an id is enough to plan its test again. */
    static final String ROOT = "path";

    SpecFileDescriptor(UniqueId parent, TestCase first) {
        super(
                parent.append(ROOT, first.spec().root().toString())
                        .append("spec", first.spec().key()),
                first.suite(),
                FileSource.from(first.spec().file().toFile()));
    }

    @Override
    public TestDescriptor.Type getType() {
        return TestDescriptor.Type.CONTAINER;
    }
}
