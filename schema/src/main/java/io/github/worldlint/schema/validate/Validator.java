package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import java.util.List;
import java.util.Optional;

/** Reads a value against its shape, as the game's decoders would, and goes on after every fault. */
public final class Validator {
    /** How much to find out. */
    public enum Depth {
        /** Only nodes and references. For vanilla's files, which are taken to be valid. */
        OUTLINE,

        /** Also whether the game would refuse it, and the findings. */
        FINDINGS
    }

    private static final Names EVERYTHING_EXISTS = new Names() {
        @Override
        public Presence presence(Key key) {
            return Presence.PRESENT;
        }

        @Override
        public Optional<Finding> unbound(Reference reference) {
            return Optional.empty();
        }
    };

    private Validator() {}

    /** @param key the document that the value is, or stands in */
    public static Validated validate(Key key, Shape shape, Json value, Names names, Depth depth) {
        // Most documents are healthy, so a first walk goes without the wording and the table of old spellings.
        Report report = new Report(false);
        Json asRead = new Walk(key, names, report, depth != Depth.OUTLINE).root(shape, value);
        if (depth == Depth.FINDINGS && report.hasFindings()) {
            report = new Report(true);
            asRead = new Walk(key, names, report, true).root(shape, value);
        }
        return report.result(asRead);
    }

    /** The places that the game refuses even if every id exists: unknown types, missing fields and invalid values. */
    public static List<Location> formFaults(Shape shape, Json value) {
        Report report = new Report(false);
        return report.result(formWalk(report).root(shape, value)).faults();
    }

    /** Whether the game would read the value as it stands. One that a lenient field drops is not accepted. */
    static boolean accepts(Shape shape, Json value) {
        Report report = new Report(false);
        return formWalk(report).place(shape, value) != null && report.faults() == 0;
    }

    private static Walk formWalk(Report report) {
        return new Walk(Key.of(Registry.DIMENSION, Id.minecraft("")), EVERYTHING_EXISTS, report, true);
    }

    /** Loads the code of validation by using it once, which is slow the first time. */
    public static void warmUp() {
        Shapes.of(Release.newest())
                .node(NodeKind.INT_PROVIDER)
                .accepts(JsonReader.parse("", "{\"type\": \"uniform\", \"min_inclusive\": 0, \"max_inclusive\": 1}"));
    }
}
