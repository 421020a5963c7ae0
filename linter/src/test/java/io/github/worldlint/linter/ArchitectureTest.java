package io.github.worldlint.linter;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.ModLibrary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Data flows from schema through engine and rules to linter, and each module keeps to its one job. */
class ArchitectureTest {
    private static final String ROOT = "io.github.worldlint.";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(place -> !place.matches(Pattern.compile(".*-tests?(\\.jar!)?/io/github/.*")))
            .importPackages("io.github.worldlint");

    /** Each module's packages in order, with a dot for its root. Subpackages count as their parent. */
    private static final Map<String, String> LAYOUT = Map.of(
            "schema", ". support json nbt model release change modifier pack library validate lower decode load",
            "engine",
                    "core random noise density biome block chunk aquifer material carver region template structure feature library light mob .",
            "rules", ". measure blame analysis terrain compare probe registry",
            "linter",
                    ". support settings baseline git cache picture workspace output check html locate why migrate diff compare view lsp init build cli packaging");

    /** The API's entry points lie in the root package and use the rest. */
    private static final Set<Class<?>> FACADES = Set.of(Worldlint.class, DiffResult.class, ChunkGenerator.class);

    @ParameterizedTest
    @ValueSource(strings = {"schema", "engine", "rules", "linter"})
    void aPackageUsesOnlyThoseBeforeIt(String module) {
        List<String> order = List.of(LAYOUT.get(module).split(" "));
        Set<String> breaches = new TreeSet<>();
        for (JavaClass user : PRODUCT) {
            if (isIn(module, user) && FACADES.stream().noneMatch(user::isEquivalentTo)) {
                assertThat(order).as("the packages of %s", module).contains(layer(user));
                user.getDirectDependenciesFromSelf().stream()
                        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                        .filter(used -> isIn(module, used) && order.indexOf(layer(used)) > order.indexOf(layer(user)))
                        .forEach(used -> breaches.add(user.getName() + " uses " + used.getName()));
            }
        }
        assertThat(breaches).isEmpty();
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    private static boolean isIn(String module, JavaClass type) {
        return type.getName().startsWith(ROOT + module + ".");
    }

    private static String layer(JavaClass type) {
        String[] parts = type.getPackageName().substring(ROOT.length()).split("\\.");
        return parts.length == 1 ? "." : parts[1];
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
                ROOT + "schema.validate..",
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
    void rulesDecodeNothingThemselves() {
        forbid("rules", ROOT + "schema.decode..", ROOT + "schema.lower..");
    }

    /** Those that point into a file, edit one or compare two need its text. The rest read the model. */
    @Test
    void rulesReadTheModelAndNotJson() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "rules..")
                .and()
                .haveNameNotMatching(".*\\.(Blame|Edits|JsonContent|Inventory|PackConflict)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Json.class)
                .check(PRODUCT);
    }

    @Test
    void neitherTheEngineNorTheRulesTestARelease() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "engine..", ROOT + "rules..")
                .should()
                .callMethod(Release.class, "isBefore", Release.class)
                .check(PRODUCT);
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

    /** So a library is added or removed by its folders alone. */
    @Test
    void nothingOutsideALibrarysFoldersNamesItsCodeOrItsTypes() throws IOException {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "*.library..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + "*.library..")
                .check(PRODUCT);
        com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices()
                .matching(ROOT + "*.library.(*)")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
        Pattern type = Pattern.compile(
                ModLibrary.all().stream().map(ModLibrary::namespace).collect(Collectors.joining("|", "\"(", "):")));
        for (String module : LAYOUT.keySet()) {
            try (Stream<Path> files =
                    Files.walk(Path.of(Files.isDirectory(Path.of(module)) ? "." : "..", module, "src", "main"))) {
                assertThat(files.filter(file -> file.toString().matches(".*\\.(java|json)")
                                && !file.getParent().getParent().toString().matches(".*librar(y|ies)")))
                        .isNotEmpty()
                        .noneMatch(file -> type.matcher(
                                        org.assertj.core.util.Files.contentOf(file.toFile(), StandardCharsets.UTF_8))
                                .find());
            }
        }
    }
}
