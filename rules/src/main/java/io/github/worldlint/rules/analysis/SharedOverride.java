package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Words;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code pack-conflict}: one pack overrides a file of vanilla's, and another pack's own dimension is made from it. */
public final class SharedOverride implements Check<StackContext> {
    private static final Set<Registry> SHAPING = EnumSet.of(
            Registry.DENSITY_FUNCTION,
            Registry.NOISE,
            Registry.NOISE_SETTINGS,
            Registry.DIMENSION_TYPE,
            Registry.MATERIAL_RULE,
            Registry.MATERIAL_CONDITION);

    @Override
    public List<Rule> rules() {
        return List.of(PackConflict.RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        PackStack packs = context.stack().packs();
        if (packs.packs().size() < 2) {
            return;
        }
        Map<String, List<Document>> overrides = context.checked().stream()
                .map(DocumentContext::document)
                .filter(document -> isShapingOverride(context, document.key()))
                .collect(Collectors.groupingBy(
                        document -> packOf(packs, document.key()), LinkedHashMap::new, Collectors.toList()));
        overrides.forEach((pack, documents) -> {
            List<StackDimension> reshaped = context.dimensions().stream()
                    .filter(dimension -> isAnotherPacks(packs, dimension, pack)
                            && !read(packs, dimension, documents).isEmpty())
                    .toList();
            if (!reshaped.isEmpty()) {
                reporter.report(finding(packs, pack, reshaped, documents));
            }
        });
    }

    /** Every dimension reads the noises of the material pass, whether it names them or not. */
    private static boolean isShapingOverride(StackContext context, Key key) {
        return SHAPING.contains(key.registry())
                && context.catalogue().contains(key)
                && !(key.registry() == Registry.NOISE
                        && context.catalogue().materialNoises().contains(key.id()));
    }

    /** A pack that has one of the dimension's own files knows of the dimension. */
    private static boolean isAnotherPacks(PackStack packs, StackDimension dimension, String pack) {
        return !dimension.id().isMinecraft()
                && !packOf(packs, dimension.source()).equals(pack)
                && dimension.keys().stream()
                        .noneMatch(key ->
                                !key.id().isMinecraft() && packOf(packs, key).equals(pack));
    }

    /** Where the dimension's pack overrides the same file, that is reported as a hidden file. */
    private static List<Document> read(PackStack packs, StackDimension dimension, List<Document> overrides) {
        String owner = packOf(packs, dimension.source());
        return overrides.stream()
                .filter(document -> dimension.keys().contains(document.key())
                        && packs.layers(document.key()).stream()
                                .noneMatch(file -> file.packName().equals(owner)))
                .toList();
    }

    private static Finding finding(
            PackStack packs, String pack, List<StackDimension> reshaped, List<Document> overrides) {
        List<Document> read = reshaped.stream()
                .flatMap(dimension -> read(packs, dimension, overrides).stream())
                .distinct()
                .toList();
        String owners = Words.list(
                reshaped.stream()
                        .map(dimension -> packOf(packs, dimension.source()))
                        .distinct()
                        .toList(),
                3);
        // A dimension with vanilla's settings means to be like vanilla's, whatever that has become.
        boolean hasOwnTerrain = reshaped.stream()
                .anyMatch(dimension -> dimension.keys().stream()
                        .noneMatch(key -> key.registry() == Registry.NOISE_SETTINGS
                                && packs.game().catalogue().contains(key)));
        return PackConflict.RULE
                .at(
                        read.get(0).at(),
                        "The pack " + pack + " overrides "
                                + Words.list(read.stream().map(Document::key).toList(), 3) + ", so it also changes "
                                + Words.list(reshaped, 3) + " of " + owners + ", which is made from vanilla's.",
                        "To change only your own terrain, give the new version an id of your own and name that. Or copy vanilla's into "
                                + owners + " under another id.")
                .withSeverity(hasOwnTerrain ? Severity.WARNING : Severity.INFO)
                .withSubject("reshapes");
    }

    /** Blank for vanilla. */
    private static String packOf(PackStack packs, Key key) {
        return packs.packFile(key).map(PackFile::packName).orElse("");
    }
}
