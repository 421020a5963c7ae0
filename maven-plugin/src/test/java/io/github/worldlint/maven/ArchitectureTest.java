package io.github.worldlint.maven;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** The types of docs/java-api.md that a goal has a use for. */
    private static final Class<?>[] API = {
        Request.class, CheckResult.class, Against.class, Severity.class, Release.class, WorldlintException.class
    };

    @Test
    void theGoalsUseOnlyTheBuildPackageAndTheJavaApi() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("io.github.worldlint..")
                        .and(resideOutsideOfPackages("io.github.worldlint.maven", "io.github.worldlint.linter.build"))
                        .and(not(belongToAnyOf(API))))
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("io.github.worldlint.maven"));
    }
}
