package io.github.worldlint.maven;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void theGoalsReachRulesAndEngineOnlyThroughTheJavaApi() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.github.worldlint.engine..",
                        "io.github.worldlint.rules..",
                        "io.github.worldlint.schema.load..",
                        "io.github.worldlint.linter.cli..")
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("io.github.worldlint.maven"));
    }
}
