package io.github.worldlint.linter.view;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Brief;
import io.github.worldlint.linter.output.Fold;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.linter.workspace.NamedFunction;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldPosition;
import io.github.worldlint.schema.WorldlintException;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/** Tells a page about the packs as a whole: their versions, their worlds and their findings. */
final class Overview {
    private static final int MOST_FINDINGS = 200;

    private Overview() {}

    static Reply state(Saves.State state) {
        return Reply.object(json -> {
            json.writeStringField("revision", state.revision());
            json.writeStringField("name", Printable.line(state.shown().target.name()));
            json.writeStringField("shown", state.shown().name);
            json.writeStringField("before", state.before() == null ? null : state.before().name);
            json.writeStringField(
                    "error", state.error().isEmpty() ? null : "The last save is not drawn. " + shown(state.error()));
        });
    }

    /** The choices are given even if the world cannot be had, so that another can be chosen. */
    static Reply world(PackVersion version, WorldChoice choice) {
        return Reply.object(json -> {
            json.writeStringField("dimension", choice.dimension().id().toString());
            json.writeStringField("seed", Long.toString(choice.seed()));
            json.writeStringField("preset", choice.preset().toString());
            json.writeStringField("release", choice.target().release().toString());
            JsonOutput.strings(json, "dimensions", choice.dimensions());
            JsonOutput.strings(json, "presets", choice.target().loaded().packs().ids(Registry.WORLD_PRESET));
            JsonOutput.strings(json, "releases", choice.releases());
            try {
                World world = version.world(choice).world;
                Heights heights = world.heights();
                json.writeNumberField("minY", heights.levelMin());
                json.writeNumberField("maxY", heights.levelEnd() - 1);
                json.writeNumberField("seaLevel", heights.seaLevel());
                JsonOutput.strings(json, "basis", choice.dimension().basis());
                JsonOutput.strings(json, "functions", NamedFunction.names(choice.target(), world));
            } catch (WorldlintException e) {
                json.writeStringField("error", explain(e));
            }
        });
    }

    /** Whole sentences, with the place in the packs if there is one. */
    static String explain(Throwable failure) {
        return shown(Faults.describe(failure));
    }

    private static String shown(String text) {
        return Printable.lines(Brief.message(text), "");
    }

    static Reply findings(PackVersion version) {
        if (version.target.paths().isEmpty()) {
            return findings("Name a pack to see its findings here.", List.of(), List.of(), version.target);
        }
        CheckResult result = version.check();
        return findings(Summary.verdict(result), result.notChecked(), Fold.of(result.findings()), version.target);
    }

    private static Reply findings(String totals, List<String> notChecked, List<Fold> folds, Target target) {
        return Reply.object(json -> {
            json.writeStringField(
                    "totals", totals + (folds.size() > MOST_FINDINGS ? " `worldlint check` lists them all." : ""));
            JsonOutput.strings(
                    json, "notChecked", notChecked.stream().map(Overview::shown).toList());
            json.writeArrayFieldStart("findings");
            for (Fold fold : folds.subList(0, Math.min(folds.size(), MOST_FINDINGS))) {
                Finding finding = fold.first();
                json.writeStartObject();
                json.writeStringField("rule", finding.rule());
                json.writeStringField("severity", finding.severity().toString());
                json.writeStringField("problem", shown(finding.problem()));
                json.writeStringField("remedy", shown(finding.remedy()));
                json.writeStringField(
                        "place",
                        Printable.line(finding.at().file().pathInPack() + ":"
                                + finding.at().line()));
                json.writeStringField("more", fold.more());
                if (finding.lookAt().isPresent()) {
                    place(json, finding, finding.lookAt().get(), target);
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private static void place(JsonGenerator json, Finding finding, WorldPosition place, Target target)
            throws IOException {
        json.writeObjectFieldStart("lookAt");
        json.writeStringField("dimension", place.dimension().toString());
        json.writeStringField("seed", Long.toString(place.seed()));
        // Presets share the ids of dimensions, and a finding names the one that it is about as its longest name.
        json.writeStringField(
                "preset",
                target.dimensions().all().stream()
                        .filter(each -> each.id().equals(place.dimension())
                                && (finding.subject() + finding.problem()).contains(each.toString()))
                        .max(Comparator.comparingInt(each -> each.toString().length()))
                        .map(each -> each.presets().get(0).toString())
                        .orElse(null));
        json.writeNumberField("x", place.x());
        json.writeNumberField("y", place.y());
        json.writeNumberField("z", place.z());
        json.writeEndObject();
    }
}
