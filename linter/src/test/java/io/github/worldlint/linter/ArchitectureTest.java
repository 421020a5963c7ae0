package io.github.worldlint.linter;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Severity;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data flows from schema through engine and rules to linter, and each module keeps to its one job. */
class ArchitectureTest {
    private static final String ROOT = "io.github.worldlint.";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(place -> !place.matches(Pattern.compile(".*-tests?(\\.jar!)?/io/github/.*")))
            .importPackages("io.github.worldlint");

    @ParameterizedTest
    @CsvSource({"schema, engine", "schema, rules", "schema, linter", "engine, rules", "engine, linter", "rules, linter"
    })
    void aModuleKnowsNothingOfThoseAfterIt(String module, String later) {
        forbid(module, ROOT + later + "..");
    }

    @Test
    void schemaKnowsNothingOfSeedsOrChunks() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "schema..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.(Splittable)?Random|.*\\.Chunk\\w*")
                .check(PRODUCT);
    }

    @Test
    void engineKnowsNothingOfFilesJsonOrFindings() {
        forbid(
                "engine",
                "java.nio.file..",
                "com.fasterxml..",
                ROOT + "schema.json..",
                ROOT + "schema.pack..",
                ROOT + "schema.game..",
                ROOT + "schema.load..");
        noClasses()
                .that()
                .resideInAPackage(ROOT + "engine..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Finding.class, Severity.class, java.io.File.class)
                .check(PRODUCT);
    }

    @Test
    void rulesKnowNothingOfOutputFormats() {
        forbid(
                "rules",
                "com.fasterxml..",
                "javax.xml..",
                "javax.imageio..",
                "java.awt..",
                "com.samskivert..",
                "picocli..");
    }

    @Test
    void linterKnowsNothingOfMaven() {
        forbid("linter", "org.apache.maven..", ROOT + "maven..");
    }

    @Test
    void onlyTheCommandLineOwnsTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "linter.cli")
                .should()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", ROOT + "linter.cli")
                .check(PRODUCT);
    }

    private static void forbid(String module, String... packages) {
        noClasses()
                .that()
                .resideInAPackage(ROOT + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(PRODUCT);
    }
}
