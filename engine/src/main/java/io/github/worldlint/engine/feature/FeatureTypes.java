package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.built.Chests;
import io.github.worldlint.engine.feature.built.EndBuildings;
import io.github.worldlint.engine.feature.built.TemplateFeatures;
import io.github.worldlint.engine.feature.cave.Geodes;
import io.github.worldlint.engine.feature.cave.LargeDripstones;
import io.github.worldlint.engine.feature.cave.SculkPatches;
import io.github.worldlint.engine.feature.cave.Speleothems;
import io.github.worldlint.engine.feature.ground.Deposits;
import io.github.worldlint.engine.feature.ground.Frost;
import io.github.worldlint.engine.feature.ground.Icebergs;
import io.github.worldlint.engine.feature.ground.NetherShapes;
import io.github.worldlint.engine.feature.ground.Ores;
import io.github.worldlint.engine.feature.ground.RetiredShapes;
import io.github.worldlint.engine.feature.ground.Waters;
import io.github.worldlint.engine.feature.plant.ChorusPlants;
import io.github.worldlint.engine.feature.plant.Corals;
import io.github.worldlint.engine.feature.plant.HugeFungi;
import io.github.worldlint.engine.feature.plant.HugeMushrooms;
import io.github.worldlint.engine.feature.plant.Multiface;
import io.github.worldlint.engine.feature.plant.RetiredPlants;
import io.github.worldlint.engine.feature.plant.RootSystems;
import io.github.worldlint.engine.feature.plant.SmallPlants;
import io.github.worldlint.engine.feature.plant.VegetationPatches;
import io.github.worldlint.engine.feature.tree.FallenTrees;
import io.github.worldlint.engine.feature.tree.Trees;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.GroundFeature;
import io.github.worldlint.schema.model.feature.NetherFeature;
import io.github.worldlint.schema.model.feature.PlantFeature;
import io.github.worldlint.schema.model.feature.RetiredFeature;
import io.github.worldlint.schema.model.feature.TreeFeature;
import io.github.worldlint.schema.support.LibraryCode;

/** Finds the code for each type of feature. It uses no table, so that a run loads only the types that it meets. */
final class FeatureTypes {
    private FeatureTypes() {}

    /** Whether it succeeded, which is not always whether it set a block. */
    static boolean place(FeatureContext level, Feature feature, BlockPos pos) {
        if (feature instanceof PlantFeature each) {
            return plant(level, each, pos);
        } else if (feature instanceof GroundFeature each) {
            return ground(level, each, pos);
        } else if (feature instanceof CaveFeature each) {
            return cave(level, each, pos);
        } else if (feature instanceof NetherFeature each) {
            return nether(level, each, pos);
        } else if (feature instanceof BuiltFeature each) {
            return built(level, each, pos);
        } else if (feature instanceof RetiredFeature each) {
            return retired(level, each, pos);
        } else if (feature instanceof TreeFeature each) {
            return Trees.place(level, each, pos);
        } else if (feature instanceof Feature.RandomSelector each) {
            return Selectors.random(level, each, pos);
        } else if (feature instanceof Feature.RandomBooleanSelector each) {
            return Selectors.either(level, each, pos);
        } else if (feature instanceof Feature.WeightedRandomSelector each) {
            return Selectors.weighted(level, each, pos);
        } else if (feature instanceof Feature.Group each) {
            return Selectors.group(level, each, pos);
        } else if (feature instanceof Feature.Builtin each) {
            return builtin(level, each.type(), pos);
        } else if (feature instanceof Feature.Extension each) {
            return LibraryCode.find(each.type().namespace(), "Features", LibraryFeatures.class)
                    .orElseThrow()
                    .place(level, each, pos);
        }
        throw GenerationException.unknown(feature);
    }

    private static boolean builtin(FeatureContext level, Feature.BuiltinType type, BlockPos pos) {
        return switch (type) {
            case NO_OP -> true;
            case BLUE_ICE -> Frost.blueIce(level, pos);
            case FREEZE_TOP_LAYER -> Frost.freezeTopLayer(level, pos);
            case BONUS_CHEST -> Chests.bonusChest(level, pos);
            case MONSTER_ROOM -> Chests.monsterRoom(level, pos);
            case CHORUS_PLANT -> ChorusPlants.place(level, pos);
            case VINES -> SmallPlants.vine(level, pos);
            case END_ISLAND -> EndBuildings.island(level, pos);
            case END_PLATFORM -> EndBuildings.platform(level, pos);
            case VOID_START_PLATFORM -> EndBuildings.voidPlatform(level, pos);
        };
    }

    private static boolean plant(FeatureContext level, PlantFeature feature, BlockPos pos) {
        if (feature instanceof PlantFeature.SimpleBlock each) {
            return SmallPlants.simpleBlock(level, each, pos);
        } else if (feature instanceof PlantFeature.BlockColumn each) {
            return SmallPlants.column(level, each, pos);
        } else if (feature instanceof PlantFeature.BlockPile each) {
            return SmallPlants.pile(level, each, pos);
        } else if (feature instanceof PlantFeature.Bamboo each) {
            return SmallPlants.bamboo(level, each, pos);
        } else if (feature instanceof PlantFeature.VegetationPatch each) {
            return VegetationPatches.place(level, each, pos);
        } else if (feature instanceof PlantFeature.MultifaceGrowth each) {
            return Multiface.place(level, each, pos);
        } else if (feature instanceof PlantFeature.FallenTree each) {
            return FallenTrees.place(level, each, pos);
        } else if (feature instanceof PlantFeature.HugeMushroom each) {
            return HugeMushrooms.place(level, each, pos);
        } else if (feature instanceof PlantFeature.HugeFungus each) {
            return HugeFungi.place(level, each, pos);
        } else if (feature instanceof PlantFeature.RootSystem each) {
            return RootSystems.place(level, each, pos);
        }
        return Corals.place(level, (PlantFeature.Coral) feature, pos);
    }

    private static boolean ground(FeatureContext level, GroundFeature feature, BlockPos pos) {
        if (feature instanceof GroundFeature.Ore each) {
            return Ores.place(level, each, pos);
        } else if (feature instanceof GroundFeature.ReplaceSingleBlock each) {
            return Ores.replaceSingleBlock(level, each, pos);
        } else if (feature instanceof GroundFeature.Disk each) {
            return Deposits.disk(level, each, pos);
        } else if (feature instanceof GroundFeature.BlockBlob each) {
            return Deposits.blob(level, each, pos);
        } else if (feature instanceof GroundFeature.UnderwaterMagma each) {
            return Deposits.magma(level, each, pos);
        } else if (feature instanceof GroundFeature.FillLayer each) {
            return Deposits.layer(level, each, pos);
        } else if (feature instanceof GroundFeature.Spring each) {
            return Waters.spring(level, each, pos);
        } else if (feature instanceof GroundFeature.Lake each) {
            return Waters.lake(level, each, pos);
        } else if (feature instanceof GroundFeature.Spike each) {
            return Frost.spike(level, each, pos);
        }
        return Icebergs.place(level, (GroundFeature.Iceberg) feature, pos);
    }

    private static boolean cave(FeatureContext level, CaveFeature feature, BlockPos pos) {
        if (feature instanceof CaveFeature.Geode each) {
            return Geodes.place(level, each, pos);
        } else if (feature instanceof CaveFeature.Speleothem each) {
            return Speleothems.single(level, each, pos);
        } else if (feature instanceof CaveFeature.SpeleothemCluster each) {
            return Speleothems.cluster(level, each, pos);
        } else if (feature instanceof CaveFeature.LargeDripstone each) {
            return LargeDripstones.place(level, each, pos);
        }
        return SculkPatches.place(level, (CaveFeature.SculkPatch) feature, pos);
    }

    private static boolean nether(FeatureContext level, NetherFeature feature, BlockPos pos) {
        if (feature instanceof NetherFeature.Delta each) {
            return NetherShapes.delta(level, each, pos);
        } else if (feature instanceof NetherFeature.ReplaceBlobs each) {
            return NetherShapes.replaceBlobs(level, each, pos);
        } else if (feature instanceof NetherFeature.SteppedColumnCluster each) {
            return NetherShapes.columns(level, each, pos);
        } else if (feature instanceof NetherFeature.SingleBlockPillar each) {
            return NetherShapes.pillar(level, each, pos);
        } else if (feature instanceof NetherFeature.PatchySquare each) {
            return NetherShapes.patchySquare(level, each, pos);
        }
        return NetherShapes.neighborSpread(level, (NetherFeature.NeighborSpread) feature, pos);
    }

    private static boolean built(FeatureContext level, BuiltFeature feature, BlockPos pos) {
        if (feature instanceof BuiltFeature.FromTemplate each) {
            return TemplateFeatures.template(level, each, pos);
        } else if (feature instanceof BuiltFeature.Fossil each) {
            return TemplateFeatures.fossil(level, each, pos);
        } else if (feature instanceof BuiltFeature.EndSpike each) {
            return EndBuildings.spikes(level, each, pos);
        } else if (feature instanceof BuiltFeature.EndGateway each) {
            return EndBuildings.gateway(level, each, pos);
        }
        return EndBuildings.podium(level, (BuiltFeature.EndPodium) feature, pos);
    }

    private static boolean retired(FeatureContext level, RetiredFeature feature, BlockPos pos) {
        if (feature instanceof RetiredFeature.BasaltColumns each) {
            return RetiredShapes.basaltColumns(level, each, pos);
        } else if (feature instanceof RetiredFeature.NetherForestVegetation each) {
            return RetiredPlants.netherVegetation(level, each, pos);
        } else if (feature instanceof RetiredFeature.TwistingVines each) {
            return RetiredPlants.twistingVines(level, each, pos);
        } else if (feature instanceof RetiredFeature.Seagrass each) {
            return RetiredPlants.seagrass(level, each, pos);
        } else if (feature instanceof RetiredFeature.SeaPickle each) {
            return RetiredPlants.seaPickles(level, each, pos);
        }
        return switch (((RetiredFeature.Fixed) feature).type()) {
            case BASALT_PILLAR -> RetiredShapes.basaltPillar(level, pos);
            case GLOWSTONE_BLOB -> RetiredShapes.glowstone(level, pos);
            case DESERT_WELL -> RetiredShapes.desertWell(level, pos);
            case CORAL_MUSHROOM -> Corals.mushroom(level, pos);
            case KELP -> RetiredPlants.kelp(level, pos);
            case WEEPING_VINES -> RetiredPlants.weepingVines(level, pos);
        };
    }
}
