package io.github.worldlint.linter.cache;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldPosition;
import io.github.worldlint.schema.load.ReleaseChoice;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * An outcome as bytes, with the text of the files that its findings point into. Only the build that wrote them reads
 * them, so the format needs no version.
 */
final class OutcomeCodec {
    private OutcomeCodec() {}

    private interface Step<T> {
        void write(T item) throws IOException;
    }

    private interface Source<T> {
        T read() throws IOException;
    }

    static byte[] encode(Outcome outcome) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            new Encoder(out).outcome(outcome);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Outcome decode(byte[] bytes) throws IOException {
        try (InputStream packed = new InflaterInputStream(new ByteArrayInputStream(bytes))) {
            return new Decoder(new DataInputStream(new ByteArrayInputStream(packed.readAllBytes()))).outcome();
        }
    }

    private static final class Encoder {
        private final DataOutputStream out;
        private final IdentityHashMap<SourceFile, Integer> files = new IdentityHashMap<>();

        Encoder(DataOutputStream out) {
            this.out = out;
        }

        void outcome(Outcome outcome) throws IOException {
            list(outcome.findings(), this::finding);
            list(outcome.dimensions(), this::dimension);
            list(outcome.skipped(), this::id);
            list(outcome.notChecked(), this::text);
            list(outcome.releases().stream().toList(), choice -> {
                releases(choice.checked());
                releases(choice.leftOut());
            });
            list(outcome.mods(), this::text);
        }

        private void releases(List<Release> releases) throws IOException {
            list(releases, release -> text(release.name()));
        }

        private void finding(Finding finding) throws IOException {
            text(finding.rule());
            text(finding.severity().name());
            location(finding.at());
            text(finding.problem());
            text(finding.remedy());
            list(finding.notes(), note -> {
                text(note.text());
                list(Stream.ofNullable(note.at()).toList(), this::location);
            });
            text(finding.subject());
            list(finding.fixes(), this::fix);
            list(finding.lookAt().stream().toList(), this::position);
            releases(finding.releases());
            list(finding.loaders(), this::text);
        }

        private void fix(Fix fix) throws IOException {
            text(fix.title());
            out.writeBoolean(fix.isSafe());
            list(fix.edits(), edit -> {
                location(edit.at());
                text(edit.text());
            });
        }

        private void position(WorldPosition position) throws IOException {
            id(position.dimension());
            out.writeLong(position.seed());
            out.writeInt(position.x());
            out.writeInt(position.y());
            out.writeInt(position.z());
        }

        private void dimension(DimensionSummary dimension) throws IOException {
            text(dimension.pack());
            id(dimension.id());
            list(dimension.presets(), this::id);
            out.writeInt(dimension.chunks());
            text(dimension.text());
            list(dimension.terrain().stream().toList(), this::terrain);
            releases(dimension.releases());
            list(dimension.approximate(), this::id);
        }

        private void terrain(TerrainSummary terrain) throws IOException {
            list(terrain.seeds(), out::writeLong);
            out.writeInt(terrain.chunks());
            out.writeBoolean(terrain.roofed());
            out.writeDouble(terrain.landShare());
            list(terrain.surfaceHeights().entrySet(), height -> {
                out.writeInt(height.getKey());
                out.writeLong(height.getValue());
            });
            list(terrain.biomes(), this::portion);
            list(terrain.blocks(), this::portion);
        }

        private void portion(TerrainSummary.Portion portion) throws IOException {
            id(portion.id());
            out.writeDouble(portion.share());
        }

        private void location(Location at) throws IOException {
            SourceFile file = at.file();
            Integer known = files.putIfAbsent(file, files.size());
            out.writeInt(known == null ? -1 : known);
            if (known == null) {
                text(file.name());
                text(file.pathInPack());
                text(file.owner().name());
                text(file.text());
            }
            Deque<String> segments = new ArrayDeque<>();
            for (Pointer path = at.path(); path.parent() != null; path = path.parent()) {
                segments.addFirst(path.segment());
            }
            list(segments, this::text);
            out.writeInt(at.start());
            out.writeInt(at.end());
        }

        private void id(Id id) throws IOException {
            text(id.toString());
        }

        /** As UTF-16 units, because a pack's text may hold half a surrogate pair. */
        private void text(String text) throws IOException {
            ByteBuffer units = ByteBuffer.allocate(Character.BYTES * text.length());
            units.asCharBuffer().put(text);
            out.writeInt(units.capacity());
            out.write(units.array());
        }

        private <T> void list(Collection<T> items, Step<T> step) throws IOException {
            out.writeInt(items.size());
            for (T item : items) {
                step.write(item);
            }
        }
    }

    private static final class Decoder {
        private final DataInputStream in;
        private final List<SourceFile> files = new ArrayList<>();

        Decoder(DataInputStream in) {
            this.in = in;
        }

        Outcome outcome() throws IOException {
            return new Outcome(
                    list(this::finding),
                    list(this::dimension),
                    list(this::id),
                    list(this::text),
                    list(() -> new ReleaseChoice(releases(), releases())).stream()
                            .findFirst(),
                    list(this::text));
        }

        private List<Release> releases() throws IOException {
            return list(() -> Release.valueOf(text()));
        }

        private Finding finding() throws IOException {
            return new Finding(
                    text(),
                    Severity.valueOf(text()),
                    location(),
                    text(),
                    text(),
                    list(this::note),
                    text(),
                    list(this::fix),
                    list(this::position).stream().findFirst(),
                    releases(),
                    list(this::text));
        }

        private Fix fix() throws IOException {
            return new Fix(text(), in.readBoolean(), list(() -> new Fix.Edit(location(), text())));
        }

        private WorldPosition position() throws IOException {
            return new WorldPosition(id(), in.readLong(), in.readInt(), in.readInt(), in.readInt());
        }

        private Finding.Note note() throws IOException {
            return new Finding.Note(
                    text(), list(this::location).stream().findFirst().orElse(null));
        }

        private DimensionSummary dimension() throws IOException {
            return new DimensionSummary(
                    text(),
                    id(),
                    list(this::id),
                    in.readInt(),
                    text(),
                    list(this::terrain).stream().findFirst(),
                    releases(),
                    list(this::id));
        }

        private TerrainSummary terrain() throws IOException {
            return new TerrainSummary(
                    list(in::readLong),
                    in.readInt(),
                    in.readBoolean(),
                    in.readDouble(),
                    heights(),
                    list(this::portion),
                    list(this::portion));
        }

        private SortedMap<Integer, Long> heights() throws IOException {
            SortedMap<Integer, Long> heights = new TreeMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                heights.put(in.readInt(), in.readLong());
            }
            return heights;
        }

        private TerrainSummary.Portion portion() throws IOException {
            return new TerrainSummary.Portion(id(), in.readDouble());
        }

        private Location location() throws IOException {
            int index = in.readInt();
            if (index < 0) {
                index = files.size();
                files.add(new SourceFile(text(), text(), SourceFile.Owner.valueOf(text()), text()));
            }
            Pointer path = Pointer.ROOT;
            for (String segment : list(this::text)) {
                path = path.child(segment);
            }
            return new Location(files.get(index), path, in.readInt(), in.readInt());
        }

        private Id id() throws IOException {
            return Id.of(text());
        }

        private String text() throws IOException {
            return ByteBuffer.wrap(in.readNBytes(in.readInt())).asCharBuffer().toString();
        }

        private <T> List<T> list(Source<T> source) throws IOException {
            List<T> items = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                items.add(source.read());
            }
            return items;
        }
    }
}
