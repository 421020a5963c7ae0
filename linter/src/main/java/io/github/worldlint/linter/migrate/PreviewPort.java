package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Change;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.OldIds;
import io.github.worldlint.schema.change.PreviewChanges;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonPrinter;
import io.github.worldlint.schema.lower.FormWalk;
import io.github.worldlint.schema.pack.DataPath;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.validate.ClimateOverlaps;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Shapes;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a {@code data} folder that is in the forms of 26.3 on to 26.4. */
final class PreviewPort {
    /** @param isOld whether it was written for a release before 26.4, which decides where both forms look alike */
    private record Written(String path, Output output, Json json, boolean isOld) {
        /** NeoForge may keep it under a key, beside its conditions. */
        Json document() {
            return json.find(PackFile.WRAPPER).orElse(json);
        }
    }

    private final SourcePack source;
    private final Destination to;
    private final Set<Note> notes;
    private final SortedMap<String, Output> outputs;
    private final Map<Key, Written> files = new TreeMap<>();
    private final GroundPort ground;

    private PreviewPort(
            SourcePack source, Destination to, Map<String, Output> data, Predicate<String> isOld, Set<Note> notes) {
        this.source = source;
        this.to = to;
        this.notes = notes;
        outputs = new TreeMap<>(data);
        data.forEach((path, output) -> DataPath.of(path.substring(SourcePack.DATA.length()))
                .flatMap(DataPath::key)
                .filter(key -> key.registry() != Registry.TEMPLATE)
                .ifPresent(key -> source.json(output, path)
                        .ifPresent(json -> files.put(
                                key,
                                new Written(
                                        path,
                                        output,
                                        json,
                                        output.from().map(isOld::test).orElse(true))))));
        Map<Key, Json> documents = new HashMap<>();
        files.forEach((key, file) -> documents.put(key, file.document()));
        ground = new GroundPort(documents, to.below());
    }

    /**
     * @param data by the path from {@code data/} on
     * @param isOld tests a path in the source
     */
    static SortedMap<String, Output> of(
            SourcePack source, Destination to, Map<String, Output> data, Predicate<String> isOld, Set<Note> notes) {
        PreviewPort port = new PreviewPort(source, to, data, isOld, notes);
        port.files.forEach((key, file) -> port.new FileWalk(key, file, true).run());
        port.files.forEach((key, file) -> port.new FileWalk(key, file, false).run());
        port.ground.created.forEach((key, rule) -> port.outputs.put(
                key.path(),
                Output.of(
                        Optional.empty(),
                        JsonPrinter.create(rule, "").getBytes(StandardCharsets.UTF_8),
                        List.of("A material rule without the block that it now ends in."))));
        return port.outputs;
    }

    /** One walk over a file. The first only shows its noise settings to the {@link GroundPort}. */
    private final class FileWalk extends FormWalk {
        private final Key key;
        private final Written file;
        private final boolean isSurvey;
        private final Set<String> edits = new LinkedHashSet<>();

        FileWalk(Key key, Written file, boolean isSurvey) {
            this.key = key;
            this.file = file;
            this.isSurvey = isSurvey;
            edits.addAll(file.output().edits());
        }

        void run() {
            Json ported = key.isTag()
                    ? tag(file.document())
                    : port(Shapes.of(target()).document(key.registry()), file.document());
            if (!isSurvey && file.isOld() && !key.isTag() && key.registry() == Registry.MATERIAL_RULE) {
                ported = edited(ported, ground.rule(key, ported), "Keep the ground that `default_block` used to give.");
            }
            if (!isSurvey && !Nodes.untouched(file.document(), ported)) {
                Json whole = file.json().find(PackFile.WRAPPER).isPresent()
                        ? Draft.of(file.json()).put(PackFile.WRAPPER, ported).json()
                        : ported;
                outputs.put(
                        file.path(),
                        Output.of(
                                file.output().from(),
                                source.edited(file.output(), file.json(), whole),
                                List.copyOf(edits)));
            }
        }

        private Json edited(Json before, Json after, String how) {
            if (!Nodes.untouched(before, after)) {
                edits.add(how);
            }
            return after;
        }

        private Json tag(Json tag) {
            report(key, tag.at());
            List<Json> ids = Nodes.items(tag, "values").stream()
                    .map(entry -> entry.find("id").orElse(entry))
                    .filter(Json.Str.class::isInstance)
                    .toList();
            if (key.registry() != Registry.FLUID) {
                ids.forEach(id -> Id.parse(id.asString().replace("#", ""))
                        .ifPresent(named -> report(
                                new Key(key.registry(), named, id.asString().startsWith("#")), id.at())));
            } else if (ids.stream().anyMatch(PreviewChanges::isFlowing)) {
                Json values = PreviewChanges.withoutFlowing(tag.get("values"));
                if (values.asList().size()
                                + ids.stream().filter(PreviewChanges::isFlowing).count()
                        > tag.get("values").asList().size()) {
                    note(
                            tag.get("values").at(),
                            "This tag held a fluid's flow without its source, and now holds both.",
                            "Tell them apart where it is used, by the property `source`.");
                }
                return edited(tag, Draft.of(tag).put("values", values).json(), "Name each fluid once.");
            }
            return tag;
        }

        @Override
        protected Json rewrite(NodeKind kind, Json node) {
            if (isSurvey) {
                if (kind == NodeKind.NOISE_SETTINGS) {
                    ground.survey(node);
                }
                return node;
            }
            if (kind == NodeKind.NOISE_SETTINGS) {
                return edited(
                        node,
                        ground.settings(node, key.id().namespace()),
                        "Remove `default_block`, and end the material rule in that block.");
            } else if (kind == NodeKind.BIOME_SOURCE && Nodes.type(node).equals("multi_noise")) {
                reportClimate(node);
            }
            Json now = node;
            for (Change change : PreviewChanges.of(kind)) {
                now = edited(now, change.portLocally(now, this), change.description());
            }
            return now;
        }

        @Override
        protected Json retarget(Shape shape, Json node, @Nullable NodeKind around) {
            shape.target(node).ifPresent(named -> report(named, node.at()));
            return node;
        }

        private void report(Key named, Location at) {
            OldIds.find(named, target())
                    .filter(old -> old.since() == target())
                    .ifPresent(old -> note(
                            at,
                            target() + " has no " + named.registry().noun() + (named.isTag() ? " tag " : " ") + named
                                    + ".",
                            old.remedy()));
        }

        private void reportClimate(Json biomeSource) {
            Json biomes = biomeSource.find("biomes").orElse(null);
            if (biomes == null
                    || !Shapes.of(Release.newest())
                            .node(NodeKind.BIOME_SOURCE)
                            .field(biomeSource, "biomes")
                            .orElseThrow()
                            .accepts(biomes)) {
                return;
            }
            ClimateOverlaps.in(biomes).forEach(overlap -> note(overlap.at(), overlap.problem(), overlap.remedy()));
            boolean replacesOverworld = key.id().isMinecraft()
                    && (key.id().path().equals("overworld")
                            || biomeSource.at().pointer().contains("overworld/"));
            if (replacesOverworld
                    && biomes.asList().stream()
                            .noneMatch(entry -> Nodes.name(entry, "biome").equals("ice_caves"))) {
                note(
                        biomes.at(),
                        "This list takes the place of vanilla's, and lacks the new biome minecraft:ice_caves.",
                        "Add it if your world should have it.");
            }
        }

        @Override
        public Release source() {
            return file.isOld() ? Release.V26_3 : target();
        }

        @Override
        public Release target() {
            return to.release();
        }

        /** A file that was rewritten for 26.3 first has other lines than its source. */
        @Override
        public void note(Location at, String problem, String remedy) {
            if (!isSurvey) {
                boolean isExact = file.output().bytes().isEmpty() && !Nodes.isMade(at);
                notes.add(new Note(
                        isExact ? at : source.place(file.output().from().orElse(file.path())), problem, remedy));
            }
        }
    }
}
