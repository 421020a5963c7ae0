package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.template.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Lays out an end city: towers, bridges and houses, each a section that is dropped if it runs into another. */
final class EndCity {
    private static final int DEEPEST = 8;

    /** Where bridges may leave a tower: the turn, then the offset's x and z. */
    private static final int[][] SPOKES = {{0, 1, 0}, {1, 6, 1}, {3, 0, 5}, {2, 5, 6}};

    private static final int[][] FAT_SPOKES = {{0, 4, 0}, {1, 12, 4}, {3, 0, 8}, {2, 8, 12}};

    /** A piece with the mark of its section. Pieces of one mark may overlap. */
    private static final class Part {
        final Piece.Fixed piece;
        int mark;

        Part(Piece.Fixed piece) {
            this.piece = piece;
        }
    }

    private final Attempt attempt;
    private final RandomSource random;
    private boolean hasShip;

    EndCity(Attempt attempt) {
        this.attempt = attempt;
        this.random = attempt.random();
    }

    List<Piece.Fixed> layOut(Pose origin) {
        Section city = new Section(0);
        Part part = city.add("base_floor", origin, true);
        part = city.addSolid(city.addSolid(part, "second_floor_1", 0), "third_floor_1", 4);
        part = city.add(part, "third_roof", -1, 8, -1);
        city.call(part, Section::tower);
        return city.parts.stream()
                .map(each -> attempt.piece(
                        "ecp",
                        each.piece.name().path(),
                        each.piece.pose(),
                        each.piece.writesAir(),
                        List.of(),
                        List.of(each.mark)))
                .toList();
    }

    private final class Section {
        final List<Part> parts = new ArrayList<>();
        private final int level;

        Section(int level) {
            this.level = level;
        }

        Part add(String name, Pose pose, boolean writesAir) {
            Part part = new Part(attempt.piece("ecp", "end_city/" + name, pose, writesAir));
            parts.add(part);
            return part;
        }

        Part add(Part previous, String name, int x, int y, int z) {
            return add(name, from(previous, x, y, z, 0), true);
        }

        /** A storey that does not write its air. */
        Part addSolid(Part previous, String name, int y) {
            return add(name, from(previous, -1, y, -1, 0), false);
        }

        private static Pose from(Part previous, int x, int y, int z, int turns) {
            Pose pose = previous.piece.pose();
            return new Pose(pose.toWorld(x, y, z), pose.rotation().plus(turns));
        }

        /** Builds a further section from a parent piece, and keeps it unless it fails or meets another. */
        boolean call(Part parent, BiPredicate<Section, Part> build) {
            Section section = new Section(level + 1);
            if (section.level > DEEPEST || !build.test(section, parent)) {
                return false;
            }
            int mark = random.nextInt();
            for (Part part : section.parts) {
                part.mark = mark;
                if (parts.stream()
                        .filter(other -> other.piece.box().meets(part.piece.box()))
                        .limit(1)
                        .anyMatch(other -> other.mark != parent.mark)) {
                    return false;
                }
            }
            parts.addAll(section.parts);
            return true;
        }

        boolean tower(Part parent) {
            Part top = add(
                    add(parent, "tower_base", 3 + random.nextInt(2), -3, 3 + random.nextInt(2)),
                    "tower_piece",
                    0,
                    7,
                    0);
            Part hub = random.nextInt(3) == 0 ? top : null;
            for (int left = random.between(1, 3); left > 0; left--) {
                top = add(top, "tower_piece", 0, 4, 0);
                hub = left > 1 && random.nextBoolean() ? top : hub;
            }
            if (hub != null) {
                spokes(hub, SPOKES);
            } else if (level != DEEPEST - 1) {
                return call(top, Section::fatTower);
            }
            add(top, "tower_top", -1, 4, -1);
            return true;
        }

        private boolean fatTower(Part parent) {
            Part middle = add(add(parent, "fat_tower_base", -3, 4, -3), "fat_tower_middle", 0, 4, 0);
            for (int i = 0; i < 2 && random.nextInt(3) != 0; i++) {
                middle = add(middle, "fat_tower_middle", 0, 8, 0);
                spokes(middle, FAT_SPOKES);
            }
            add(middle, "fat_tower_top", -2, 8, -2);
            return true;
        }

        private void spokes(Part hub, int[][] spokes) {
            for (int[] spoke : spokes) {
                if (random.nextBoolean()) {
                    call(add("bridge_end", from(hub, spoke[1], -1, spoke[2], spoke[0]), true), Section::bridge);
                }
            }
        }

        private boolean bridge(Part parent) {
            int spans = random.between(1, 4);
            Part span = add(parent, "bridge_piece", 0, 0, -4);
            span.mark = -1;
            int rise = 0;
            for (int i = 0; i < spans; i++) {
                boolean isLevel = random.nextBoolean();
                span = isLevel
                        ? add(span, "bridge_piece", 0, rise, -4)
                        : random.nextBoolean()
                                ? add(span, "bridge_steep_stairs", 0, rise, -4)
                                : add(span, "bridge_gentle_stairs", 0, rise, -8);
                rise = isLevel ? 0 : 4;
            }
            int floor = rise + 1;
            if (!hasShip && random.nextInt(10 - level) == 0) {
                add(span, "ship", random.nextInt(8) - 8, rise, random.nextInt(10) - 70);
                hasShip = true;
            } else if (!call(span, (house, end) -> house.house(end, floor))) {
                return false;
            }
            add("bridge_end", from(span, 4, rise, 0, 2), true).mark = -1;
            return true;
        }

        private boolean house(Part parent, int floor) {
            Part base = add(parent, "base_floor", -3, floor, -11);
            int storeys = random.nextInt(3);
            if (storeys == 0) {
                add(base, "base_roof", -1, 4, -1);
                return true;
            }
            Part second = addSolid(base, "second_floor_2", 0);
            call(
                    storeys == 1
                            ? addSolid(second, "second_roof", 8)
                            : add(addSolid(second, "third_floor_2", 4), "third_roof", -1, 8, -1),
                    Section::tower);
            return true;
        }
    }
}
