package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.TagEntry;
import io.github.worldlint.schema.pack.Tags;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code structure-never-starts} for the stronghold, without which there is no way to the End, and for the tag that leads to it. */
public final class LostStrongholds implements Check<StackContext> {
    private static final Id STRONGHOLD = Id.minecraft("stronghold");
    private static final Id OVERWORLD = Id.minecraft("overworld");
    private static final Key EYES = Key.tag(Registry.STRUCTURE, Id.minecraft("eye_of_ender_located"));
    private static final Key SET = Key.of(Registry.STRUCTURE_SET, Id.minecraft("strongholds"));
    private static final Key STRUCTURE = Key.of(Registry.STRUCTURE, STRONGHOLD);
    private static final Key BIOMES = Key.tag(Registry.BIOME, Id.minecraft("has_structure/stronghold"));
    private static final Key IS_OVERWORLD = Key.tag(Registry.BIOME, Id.minecraft("is_overworld"));
    private static final String EFFECT = ", so players cannot reach the End.";

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.STRUCTURE_NEVER_STARTS);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        Optional<Finding> finding = emptiedTag(context)
                .or(() -> outOfItsSet(context))
                .or(() -> turnedOff(context))
                .or(() -> withoutBiomes(context));
        finding.filter(found -> !isReplaced(context))
                .ifPresent(found -> reporter.report(found.withSubject(STRONGHOLD.toString())));
    }

    private static Optional<Finding> emptiedTag(StackContext context) {
        return checkedFile(context, EYES)
                .filter(at -> context.stack().tags().exists(EYES)
                        && members(context).filter(List::isEmpty).isPresent())
                .map(at -> SharedRules.STRUCTURE_NEVER_STARTS.at(
                        at,
                        "This leaves the tag `" + EYES
                                + "` empty, so an eye of ender does not fly, and players cannot find the End portal.",
                        "Keep `minecraft:stronghold` in it, or add the structure that has your End portal."));
    }

    private static Optional<Finding> outOfItsSet(StackContext context) {
        boolean isElsewhere = context.stack().referencesTo(STRUCTURE).stream()
                .anyMatch(reference -> reference.from().registry() == Registry.STRUCTURE_SET);
        return checkedFile(context, SET)
                .filter(at -> !isElsewhere
                        && context.stack()
                                .document(SET)
                                .filter(Document::isSound)
                                .isPresent())
                .map(at -> SharedRules.STRUCTURE_NEVER_STARTS.at(
                        at,
                        "This set no longer has `minecraft:stronghold`, and no other has" + EFFECT,
                        "Put it back, or add the structure that has your End portal to `" + EYES + "`."));
    }

    private static Optional<Finding> turnedOff(StackContext context) {
        Optional<Location> noBiomes = packStronghold(context)
                .map(Structure::biomes)
                .filter(biomes -> biomes instanceof HolderSet.Listed<Biome> list
                        && list.holders().isEmpty())
                .map(HolderSet::at);
        Optional<Location> noChunks = checkedFile(context, SET)
                .flatMap(at -> context.find(StructureSet.class, SET.id()))
                .map(StructureSet::placement)
                .filter(placement -> placement instanceof StructurePlacement.ConcentricRings rings
                        && rings.thinning().frequency() == 0)
                .map(StructurePlacement::at);
        return noBiomes.or(() -> noChunks)
                .filter(Location::isChecked)
                .map(at -> SharedRules.STRUCTURE_NEVER_STARTS.at(
                        at,
                        (noBiomes.isPresent() ? "Without biomes" : "With a `frequency` of 0")
                                + ", no stronghold ever starts" + EFFECT,
                        "Let it start, or add the structure that has your End portal to `" + EYES + "`."));
    }

    private static Optional<Structure> packStronghold(StackContext context) {
        return context.packDocument(STRUCTURE)
                .filter(Document::isSound)
                .flatMap(document -> context.find(Structure.class, STRONGHOLD));
    }

    /** An overworld of a pack's own biomes is a design of its own, so the stronghold's absence there is only worth knowing. */
    private static Optional<Finding> withoutBiomes(StackContext context) {
        if (packStronghold(context)
                .map(Structure::biomes)
                .filter(biomes ->
                        !(biomes instanceof HolderSet.Tag<Biome> tag && tag.id().equals(BIOMES.id())))
                .isPresent()) {
            return Optional.empty();
        }
        Optional<Location> replaced = Stream.of(BIOMES, IS_OVERWORLD)
                .flatMap(tag -> context.stack().packs().layers(tag).stream())
                .filter(file -> file.at().isChecked() && file.replacesTag())
                .map(PackFile::at)
                .findFirst();
        for (StackDimension dimension : context.dimensions()) {
            boolean isChanged = replaced.isPresent()
                    || checkedFile(context, dimension.source()).isPresent();
            Optional<Location> source = dimension.id().equals(OVERWORLD) && isChanged
                    ? dimension.biomeSource().map(BiomeSource::at)
                    : Optional.empty();
            if (source.isPresent()
                    && !dimension.biomes().isEmpty()
                    && hasNone(context, dimension.biomes(), replaced.isPresent())) {
                String problem = "No biome of " + dimension + " is in `" + BIOMES + "`. It has no strongholds" + EFFECT;
                String remedy = "Add its biomes to that tag, or to `" + IS_OVERWORLD + "`, which it includes.";
                return replaced.map(at -> SharedRules.STRUCTURE_NEVER_STARTS.at(at, problem, remedy))
                        .or(() -> source.filter(Location::isChecked)
                                .map(at -> SharedRules.STRUCTURE_NEVER_STARTS.info(at, problem, remedy)));
            }
        }
        return Optional.empty();
    }

    /** Unless a tag is replaced, the packs' own files mostly tell, and the game's data is not needed. */
    private static boolean hasNone(StackContext context, List<Id> biomes, boolean isTagReplaced) {
        Tags tags = context.stack().tags();
        if (context.stack().packs().hasMod() || !tags.exists(BIOMES)) {
            return false;
        }
        List<Key> added = Stream.of(BIOMES, IS_OVERWORLD)
                .flatMap(tag -> tags.packEntries(tag).stream())
                .map(TagEntry::target)
                .toList();
        if (!isTagReplaced
                && biomes.stream()
                        .map(biome -> Key.of(Registry.BIOME, biome))
                        .anyMatch(biome ->
                                added.contains(biome) || context.catalogue().contains(biome))) {
            return false;
        }
        return (!isTagReplaced && added.stream().noneMatch(Key::isTag))
                || context.get(context.worldgen().findTag(Registry.BIOME, BIOMES.id()))
                        .filter(members -> Collections.disjoint(members, biomes))
                        // A stronghold that was moved wholly to a pack's own biomes is the probes' to judge.
                        .filter(members -> members.isEmpty() || members.stream().anyMatch(Id::isMinecraft))
                        .isPresent();
    }

    /** Whether eyes lead to another structure, or a pack has one that is a stronghold by its type, its name or its portal. */
    private static boolean isReplaced(StackContext context) {
        return context.stack().tags().packEntries(EYES).stream()
                        .anyMatch(entry -> !entry.target().equals(STRUCTURE))
                || context.stack().documents(Registry.STRUCTURE).stream()
                        .map(document -> document.key().id())
                        .filter(id -> !id.equals(STRONGHOLD))
                        .anyMatch(id -> id.path().contains("stronghold")
                                || context.find(Structure.class, id)
                                        .flatMap(structure ->
                                                structure.writtenType().known())
                                        .equals(Optional.of(STRONGHOLD)))
                || context.templates().stream()
                        .flatMap(template -> template.contents().states().stream())
                        .anyMatch(use -> use.value().block().matches("(minecraft:)?end_portal(_frame)?"));
    }

    private static Optional<List<Id>> members(StackContext context) {
        return context.get(context.worldgen().findTag(Registry.STRUCTURE, EYES.id()));
    }

    private static Optional<Location> checkedFile(StackContext context, Key key) {
        return context.stack().packs().packFile(key).map(PackFile::at).filter(Location::isChecked);
    }
}
