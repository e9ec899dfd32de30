package dev.iv4xr.testkit;

import java.io.File;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips a test, and says so, if a program is not installed. With IV4XR_ENGINES=required, the test fails instead. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(Needs.InstalledCondition.class)
public @interface Needs {
    /** Each is an absolute path, or the name of a program on the PATH. */
    String[] value();

    /** Looks for the programs. */
    final class InstalledCondition implements ExecutionCondition {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            List<String> missing = context.getElement().map(element -> element.getAnnotation(Needs.class)).stream()
                    .flatMap(needs -> Stream.of(needs.value()))
                    .filter(program -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                            .noneMatch(folder -> Files.exists(Path.of(folder).resolve(program))))
                    .toList();
            if (missing.isEmpty()) {
                return ConditionEvaluationResult.enabled("all is installed");
            }
            String reason = context.getDisplayName() + " needs " + String.join(" and ", missing);
            if ("required".equals(System.getenv("IV4XR_ENGINES"))) {
                throw new IllegalStateException(reason);
            }
            System.err.println("Skipped: " + reason);
            return ConditionEvaluationResult.disabled(reason);
        }
    }
}
