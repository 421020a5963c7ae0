package io.github.worldlint.engine;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.decode.NodeDecoder;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.BiomeTables;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Mechanics;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.mob.MobFacts;
import io.github.worldlint.schema.model.mob.StateFacts;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.testing.TestPack;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Documents that go straight to the decoders, over the built-in data. JSON is written with single quotes. */
final class LoweredWorldgen implements Worldgen {
    private static final Catalogue CATALOGUE = Catalogue.of(Release.newest());

    private final Worldgen builtIn = StackLoader.load(TestPack.create().stack()).worldgen();
    private final Map<Id, List<Object>> models = new HashMap<>();

    LoweredWorldgen(Map<Key, String> documents) {
        documents.forEach((key, json) -> models.computeIfAbsent(key.id(), id -> new ArrayList<>())
                .add(NodeDecoder.decode(
                                NodeKind.valueOf(key.registry().name()),
                                JsonReader.parse(key.path(), json.replace('\'', '"')),
                                CATALOGUE)
                        .orElseThrow()));
    }

    @Override
    public <T> Lookup<T> find(Class<T> type, Id id) {
        return models.getOrDefault(id, List.of()).stream()
                .filter(type::isInstance)
                .<Lookup<T>>map(model -> new Lookup.Found<>(type.cast(model)))
                .findFirst()
                .orElseGet(() -> builtIn.find(type, id));
    }

    @Override
    public Lookup<List<Id>> findTag(Registry registry, Id id) {
        return builtIn.findTag(registry, id);
    }

    @Override
    public Optional<BlockState> defaultState(Id block) {
        return builtIn.defaultState(block);
    }

    @Override
    public BiomeTables biomeTables() {
        return Catalogue.of(Release.oldest()).biomeTables();
    }

    @Override
    public <T> T shared(Class<T> type, Supplier<T> create) {
        return builtIn.shared(type, create);
    }

    @Override
    public List<BlockType> blockTypes() {
        return builtIn.blockTypes();
    }

    @Override
    public Map<Id, List<StateFacts>> stateFacts() {
        return builtIn.stateFacts();
    }

    @Override
    public MobFacts mobFacts() {
        return builtIn.mobFacts();
    }

    @Override
    public List<Id> codeTag(Registry registry, Id id) {
        return builtIn.codeTag(registry, id);
    }

    @Override
    public Lookup<Template> findTemplate(Id id) {
        return builtIn.findTemplate(id);
    }

    @Override
    public Lookup<TemplateOutline> findOutline(Id id) {
        return builtIn.findOutline(id);
    }

    @Override
    public List<Id> structureSets(Collection<Id> biomes) {
        return List.of();
    }

    @Override
    public List<Id> structuresOf(DecorationStep step) {
        return builtIn.structuresOf(step);
    }

    @Override
    public Mechanics mechanics() {
        return CATALOGUE.mechanics();
    }
}
