package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Pins the API that plugins compile against. Lines may be added to the list, but never changed or removed. */
class PublicApiTest {
    private static final String[] PACKAGES = {"dev.iv4xr.engine.connector", "dev.iv4xr.engine.world"};
    private static final JavaClasses API = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(PACKAGES);

    private static Stream<String> signatures(JavaClass type) {
        return Stream.concat(
                        Stream.of(type.getName()),
                        type.getMembers().stream()
                                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                                .filter(member -> !Set.of("equals", "hashCode", "toString")
                                        .contains(member.getName()))
                                .map(PublicApiTest::signature))
                .map(line -> line.replaceAll("(\\b[a-z][a-z0-9]*\\.)+", ""));
    }

    /** A new abstract method breaks a plugin too, so it is marked. */
    private static String signature(JavaMember member) {
        JavaClass type =
                member instanceof JavaField field ? field.getRawType() : ((JavaCodeUnit) member).getRawReturnType();
        return member.getFullName() + ": " + type.getName()
                + (member.getModifiers().contains(JavaModifier.ABSTRACT) ? ", abstract" : "");
    }

    @Test
    void itIsAsListed() throws IOException {
        assertThat(API.stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(PublicApiTest::signatures)
                        .sorted())
                .containsExactlyElementsOf(Files.readAllLines(Path.of("src/test/resources/public-api.txt")));
    }

    @Test
    void itNeedsNothingThatMayChange() {
        ArchRuleDefinition.classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(PACKAGES[0], PACKAGES[1], "java..", "org.jspecify..", "")
                .check(API);
    }
}
