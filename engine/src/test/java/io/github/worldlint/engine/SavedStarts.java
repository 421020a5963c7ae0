package io.github.worldlint.engine;

import static io.github.worldlint.engine.RecordedRegion.compound;
import static io.github.worldlint.engine.RecordedRegion.put;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;

/** Starts in the form in which the game saves them, which is what the recordings hash. */
final class SavedStarts {
    private static final List<Direction> FACINGS =
            List.of(Direction.SOUTH, Direction.WEST, Direction.NORTH, Direction.EAST);
    private static final List<String> DOORS = List.of("OPENING", "OPENING", "WOOD_DOOR", "GRATES", "IRON_DOOR");
    private static final byte NO = 0;

    private SavedStarts() {}

    static Map<String, Object> of(List<StructureStart> starts) {
        Map<String, Object> all = compound();
        for (StructureStart start : starts) {
            all.put(
                    start.id().toString(),
                    compound(
                            "id",
                            start.id().toString(),
                            "ChunkX",
                            start.chunk().x(),
                            "ChunkZ",
                            start.chunk().z(),
                            "references",
                            0,
                            "Children",
                            start.pieces().stream()
                                    .map(piece -> piece(start, piece))
                                    .toList()));
        }
        return all;
    }

    private static Map<String, Object> piece(StructureStart start, Piece piece) {
        Map<String, Object> tag = compound("id", "minecraft:" + piece.type(), "BB", ints(piece.box()));
        StructureLayout layout = start.structure().layout();
        if (piece instanceof Piece.Pooled pooled) {
            BlockPos at = pooled.pose().position();
            put(
                    tag,
                    "O",
                    -1,
                    "GD",
                    0,
                    "PosX",
                    at.x(),
                    "PosY",
                    at.y(),
                    "PosZ",
                    at.z(),
                    "ground_level_delta",
                    pooled.groundOffset());
            put(
                    tag,
                    "pool_element",
                    element(pooled.element()),
                    "rotation",
                    pooled.pose().rotation().name());
            return put(
                    tag,
                    "junctions",
                    pooled.junctions().stream().map(SavedStarts::junction).toList(),
                    "liquid_settings",
                    ((StructureLayout.Jigsaw) layout).waterlogs() ? null : "ignore_waterlogging");
        }
        return piece instanceof Piece.Fixed fixed ? fixed(tag, fixed, layout) : coded(tag, (Piece.Coded) piece, start);
    }

    private static Map<String, Object> junction(Piece.Junction junction) {
        BlockPos at = junction.pos();
        return compound(
                "source_x",
                at.x(),
                "source_ground_y",
                at.y(),
                "source_z",
                at.z(),
                "delta_y",
                junction.rise(),
                "dest_proj",
                projection(junction.isOtherRigid()));
    }

    private static String projection(boolean isRigid) {
        return isRigid ? "rigid" : "terrain_matching";
    }

    private static Map<String, Object> element(PoolElement element) {
        String projection = projection(element.isRigid());
        if (element instanceof PoolElement.Single single) {
            return compound(
                    "location",
                    single.template().id().toString(),
                    "processors",
                    single.processors() instanceof Holder.Named<?> named
                            ? named.id().toString()
                            : compound("processors", List.of()),
                    "projection",
                    projection,
                    "element_type",
                    single.isLegacy() ? "minecraft:legacy_single_pool_element" : "minecraft:single_pool_element");
        } else if (element instanceof PoolElement.OfFeature feature) {
            return compound(
                    "feature",
                    ListedFeature.nameOf(feature.feature()),
                    "projection",
                    projection,
                    "element_type",
                    "minecraft:feature_pool_element");
        }
        return compound(
                "elements",
                ((PoolElement.OfElements) element)
                        .elements().stream().map(SavedStarts::element).toList(),
                "projection",
                projection,
                "element_type",
                "minecraft:list_pool_element");
    }

    private static Map<String, Object> fixed(Map<String, Object> tag, Piece.Fixed piece, StructureLayout layout) {
        BlockPos at = piece.pose().position();
        String rotation = piece.pose().rotation().name();
        String name = piece.name().toString();
        put(
                tag,
                "O",
                2,
                "GD",
                piece.type().equals("ecp") ? piece.choices().get(0) : 0,
                "TPX",
                at.x(),
                "TPY",
                at.y(),
                "TPZ",
                at.z());
        put(
                tag,
                "Template",
                List.of("ecp", "wmp").contains(piece.type()) ? name.substring(name.indexOf('/') + 1) : name);
        if (layout instanceof StructureLayout.Shipwreck wreck) {
            return put(tag, "isBeached", flag(wreck.isBeached()), "Rot", rotation, "height_adjusted", NO);
        } else if (layout instanceof StructureLayout.OceanRuin ruin) {
            return put(
                    tag,
                    "Rot",
                    rotation,
                    "Integrity",
                    ((Processor.BlockRot) piece.processors().get(0)).integrity(),
                    "BiomeType",
                    ruin.isWarm() ? "WARM" : "COLD",
                    "IsLarge",
                    flag(name.contains("/big_")));
        } else if (layout instanceof StructureLayout.RuinedPortal portal) {
            StructureLayout.PortalSetup setup =
                    portal.setups().get(piece.choices().get(0));
            put(
                    tag,
                    "Rotation",
                    rotation,
                    "Mirror",
                    piece.pose().mirror().name(),
                    "VerticalPlacement",
                    setup.placement().name().toLowerCase(Locale.ROOT));
            return put(
                    tag,
                    "Properties",
                    compound(
                            "cold",
                            piece.choices().get(1).byteValue(),
                            "mossiness",
                            setup.mossiness(),
                            "air_pocket",
                            flag(piece.writesAir()),
                            "overgrown",
                            flag(setup.isOvergrown()),
                            "vines",
                            flag(setup.hasVines()),
                            "replace_with_blackstone",
                            flag(setup.isBlackstone())));
        }
        return put(
                tag,
                "Rot",
                rotation,
                "OW",
                piece.type().equals("ecp") ? flag(piece.writesAir()) : null,
                "Mi",
                piece.type().equals("wmp") ? piece.pose().mirror().name() : null);
    }

    private static Map<String, Object> coded(Map<String, Object> tag, Piece.Coded piece, StructureStart start) {
        String type = piece.type();
        List<Integer> choices = piece.choices();
        IntFunction<Byte> choice = index -> choices.get(index).byteValue();
        BlockBox box = piece.box();
        int length = piece.facing().x() == 0 ? box.sizeZ() : box.sizeX();
        put(
                tag,
                "O",
                List.of("btp", "msroom", "mscrossing").contains(type) ? -1 : FACINGS.indexOf(piece.facing()),
                "GD",
                piece.depth());
        if (start.structure().layout() instanceof StructureLayout.Mineshaft mineshaft) {
            put(tag, "MST", mineshaft.isMesa() ? 1 : 0);
        } else if (type.startsWith("sh")) {
            put(tag, "EntryDoor", DOORS.get(choices.isEmpty() ? 0 : choices.get(0)));
        } else if (type.startsWith("te")) {
            put(tag, "Width", box.sizeX() + box.sizeZ() - length, "Height", box.sizeY(), "Depth", length, "HPos", -1);
        }
        return switch (type) {
            case "tedp" ->
                put(tag, "hasPlacedChest0", NO, "hasPlacedChest1", NO, "hasPlacedChest2", NO, "hasPlacedChest3", NO);
            case "tejp" ->
                put(tag, "placedMainChest", NO, "placedHiddenChest", NO, "placedTrap1", NO, "placedTrap2", NO);
            case "tesh" -> put(tag, "Witch", NO, "Cat", NO);
            case "mscorridor" -> put(tag, "hr", choice.apply(0), "sc", choice.apply(1), "hps", NO, "Num", length / 5);
            case "mscrossing" -> put(tag, "tf", flag(box.sizeY() == 7), "D", (byte) FACINGS.indexOf(piece.facing()));
            case "msroom" ->
                put(
                        tag,
                        "Entrances",
                        start.pieces().stream()
                                .map(Piece.Coded.class::cast)
                                .filter(each -> each.depth() == 1)
                                .map(each -> ints(entrance(each)))
                                .toList());
            case "shstart", "shsd" -> put(tag, "Source", flag(type.equals("shstart")));
            case "shs" -> put(tag, "Left", choice.apply(1), "Right", choice.apply(2));
            case "sh5c" ->
                put(
                        tag,
                        "leftLow",
                        choice.apply(1),
                        "leftHigh",
                        choice.apply(2),
                        "rightLow",
                        choice.apply(3),
                        "rightHigh",
                        choice.apply(4));
            case "shrc" -> put(tag, "Type", choices.get(1));
            case "shcc" -> put(tag, "Chest", NO);
            case "shli" -> put(tag, "Tall", flag(box.sizeY() == 11));
            case "shpr", "nemt" -> put(tag, "Mob", NO);
            case "shfc" -> put(tag, "Steps", length);
            case "nescrt", "nesclt" -> put(tag, "Chest", choice.apply(0));
            case "nebef" -> put(tag, "Seed", choices.get(0));
            default -> tag;
        };
    }

    /** The two layers behind a piece. */
    private static BlockBox entrance(Piece.Coded piece) {
        Direction way = piece.facing();
        BlockBox box = piece.box();
        int behind = way.x() == 0 ? box.sizeZ() : box.sizeX();
        return box.moved(-way.x() * 2, 0, -way.z() * 2).within(box.moved(-way.x() * behind, 0, -way.z() * behind));
    }

    private static byte flag(boolean value) {
        return (byte) (value ? 1 : 0);
    }

    static int[] ints(BlockBox box) {
        return new int[] {
            box.min().x(),
            box.min().y(),
            box.min().z(),
            box.max().x(),
            box.max().y(),
            box.max().z()
        };
    }
}
