package io.github.worldlint.schema.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.NetherFeature;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelsTest {
    private static final Id IT = Id.of("demo:it");

    private static <T> Lookup<T> find(Release release, Class<T> type, String json) {
        TestPack pack = TestPack.create().json(Folders.of(release).path(ModelTypes.key(type, IT)), json);
        return StackLoader.load(pack.stack(GameData.none(release))).worldgen().find(type, IT);
    }

    private static <T> T model(Class<T> type, String json) {
        return find(Release.newest(), type, json).found().orElseThrow();
    }

    @Test
    void aFaultyNodeIsUnknownAndKeepsItsChildren() {
        Lookup<DensityFunction> lookup = find(
                Release.newest(),
                DensityFunction.class,
                "{'type': 'add', 'left': {'type': 'mod:x'}, 'right': {'type': 'clamp', 'input': {'type': 'blend_alpha'}}}");

        List<DensityFunction> operands = lookup.found().orElseThrow().children();
        assertThat(operands)
                .map(operand -> ((DensityFunction.Unknown) operand).cause())
                .containsExactly(Obstacle.Cause.MOD_CONTENT, Obstacle.Cause.FAULTY);
        assertThat(operands.get(1).children()).map(DensityFunction::typeName).containsExactly("blend_alpha");
        assertThatThrownBy(lookup::orElseThrow).isInstanceOf(UnusableException.class);
    }

    @Test
    void aRecordLacksOnlyItsFaultyFields() {
        NoiseSettings settings = model(NoiseSettings.class, """
                {'noise': {'min_y': -16, 'height': '32'}, 'sea_level': 7, 'default_block': 'ston',
                 'default_fluid': 'lava', 'noise_router': {'final_density': 0.5}}""");

        assertThat(settings.noise().minY().known()).contains(-16);
        assertThat(settings.noise().height().known()).isEmpty();
        assertThat(settings.ground().known()).isEmpty();
        assertThat(settings.defaultFluid().block()).isEqualTo(Id.minecraft("lava"));
        assertThat(settings.sea().at().pointer()).isEqualTo("/sea_level");
        assertThat(settings.router().finalDensity()).isInstanceOf(DensityFunction.Constant.class);
        assertThat(settings.router().erosion()).isInstanceOf(DensityFunction.Unknown.class);
    }

    @Test
    void nothingIsDecodedUnderAFaultyKey() {
        Lookup<Biome> biome = find(Release.V1_21_1, Biome.class, "{'carvers': {'type': 'cave', 'air': 'canyon'}}");

        assertThat(((HolderSet.Listed<Carver>) biome.found().orElseThrow().carvers()).holders())
                .map(carver -> carver.at().pointer())
                .containsExactly("/carvers/air");
    }

    @Test
    void aDocumentIsBlockedWhereThereIsNothingToDecode() {
        Function<String, Optional<Obstacle.Cause>> cause = json ->
                find(Release.newest(), DensityFunction.class, json).blocked().map(Obstacle::cause);

        assertThat(cause.apply("{")).contains(Obstacle.Cause.FAULTY);
        assertThat(cause.apply("{'type': 'abs', 'input': 'demo:it'}")).contains(Obstacle.Cause.CYCLE);
        assertThat(cause.apply("{'type': 'abs', 'input': 'demo:gone'}")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"V1_21_1, true, true", "V1_21_3, false, true", "V26_1, false, true", "V26_2, false, false"})
    void aMissingTagIsEmptyWhereTheReleaseGoesOn(Release release, boolean ofBiomes, boolean ofBlocks) {
        Worldgen worldgen = StackLoader.load(TestPack.create().stack(GameData.none(release)))
                .worldgen();

        assertThat(worldgen.findTag(Registry.BIOME, IT).found())
                .isEqualTo(ofBiomes ? Optional.of(List.of()) : Optional.empty());
        assertThat(worldgen.findTag(Registry.BLOCK, IT).found())
                .isEqualTo(ofBlocks ? Optional.of(List.of()) : Optional.empty());
    }

    @Test
    void anOldSpawnTargetWantsTheRoutersOwnFunctions() {
        NoiseSettings settings =
                find(Release.V1_21_1, NoiseSettings.class, """
                {'noise': {'min_y': 0, 'height': 16, 'size_horizontal': 1, 'size_vertical': 2},
                 'noise_router': {'temperature': 1, 'vegetation': 2, 'continents': 3, 'erosion': 4, 'depth': 5, 'ridges': 6},
                 'spawn_target': [{'temperature': 0, 'humidity': 0, 'continentalness': [-0.5, 1], 'erosion': 0,
                                   'depth': 0, 'weirdness': 0, 'offset': 0}]}""").found().orElseThrow();

        List<NoiseSettings.Wanted> wanted = settings.spawnTarget().get(0).wanted();
        assertThat(wanted)
                .map(each -> ((DensityFunction.Constant) each.function()).value())
                .containsExactly(1f, 2f, 3f, 4f, 6f);
        assertThat(wanted.get(2).range()).isEqualTo(ClimateRange.of(-0.5f, 1));
    }

    @Test
    void aFeatureHasItsFieldsWithTheirDefaults() {
        NetherFeature.SingleBlockPillar pillar = (NetherFeature.SingleBlockPillar) model(Feature.class, """
                {'type': 'single_block_pillar', 'direction': 'up', 'cap_feature': 'demo:cap',
                 'block': {'type': 'rotated', 'state': {'id': 'basalt'}}}""");

        assertThat(pillar.cap()).isInstanceOf(Holder.Named.class);
        assertThat(pillar.canReplace()).isInstanceOf(BlockPredicate.True.class);
        assertThat(pillar.chanceToContinue()).isEqualTo(1);
        assertThat(pillar.block().sources())
                .flatMap(StateProvider::ownStates)
                .map(written -> written.state().toString())
                .containsExactly("minecraft:basalt[axis=y]");
    }

    @Test
    void aPoolHoldsItsInlineProcessorsAndLeavesOutAFaultyWeight() {
        TemplatePool pool = model(TemplatePool.class, """
                {'fallback': 'empty', 'elements': [
                 {'weight': 0, 'element': {'element_type': 'empty_pool_element'}},
                 {'weight': 3, 'element': {'element_type': 'single_pool_element', 'projection': 'rigid', 'location': 'demo:hut',
                   'processors': [{'processor_type': 'gravity', 'offset': -1}, {'processor_type': 'mod:x'}]}}]}""");

        assertThat(pool.elements()).map(Weighted::weight).containsExactly(3);
        List<Processor> processors = ((PoolElement.Single)
                        pool.elements().get(0).data())
                .processors()
                .find(id -> Optional.empty())
                .orElseThrow()
                .processors();
        assertThat(processors).hasExactlyElementsOfTypes(Processor.Gravity.class, Processor.Unknown.class);
        assertThat(((Processor.Gravity) processors.get(0)).offset()).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            V1_21_1 | {'spawners': {'monster': [{'type': 'bogged', 'weight': 4, 'minCount': 2, 'maxCount': 2}]}, 'spawn_costs': {'bogged': {'energy_budget': 1, 'charge': 0.5}}}
            V26_3 | {'attributes': {'gameplay/natural_mob_spawns': {'spawns_by_category': {'monster': [{'type': 'bogged', 'weight': 4, 'count': 2}]}, 'spawn_costs': {'bogged': {'energy_budget': 1, 'charge': 0.5}}}}}
            """)
    void aBiomesSpawnsAreAlikeInEveryRelease(Release release, String biome) {
        BiomeSpawns spawns = find(release, BiomeSpawns.class, biome).found().orElseThrow();

        assertThat(spawns.byCategory().get("monster"))
                .map(spawn -> spawn.entity().id() + " " + spawn.weight() + " "
                        + spawn.count().parameters())
                .containsExactly("minecraft:bogged 4 [2]");
        assertThat(spawns.costs()).containsExactly(Map.entry(Id.minecraft("bogged"), new BiomeSpawns.Cost(1, 0.5)));
    }
}
