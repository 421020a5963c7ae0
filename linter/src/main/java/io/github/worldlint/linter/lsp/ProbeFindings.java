package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the last probes changed of the static result. It stays on show while the author types, until the next probes.
 *
 * @param replaced the static findings that the probes gave another for
 */
record ProbeFindings(List<Finding> added, Set<List<?>> replaced, List<String> notChecked) {
    static final ProbeFindings NONE = new ProbeFindings(List.of(), Set.of(), List.of());

    static ProbeFindings between(CheckResult unprobed, CheckResult probed) {
        Set<List<?>> before =
                unprobed.findings().stream().map(ProbeFindings::identity).collect(Collectors.toSet());
        Set<List<?>> replaced = new HashSet<>(before);
        probed.findings().forEach(finding -> replaced.remove(identity(finding)));
        return new ProbeFindings(
                probed.findings().stream()
                        .filter(finding -> !before.contains(identity(finding)))
                        .toList(),
                replaced,
                unprobed.notChecked().isEmpty() ? probed.notChecked() : List.of());
    }

    /** @param isEdited whether a file has been edited since the last save */
    Verdict addTo(CheckResult unprobed, EditorPlaces places, boolean isEdited) {
        Stream<Finding> carried = added.stream()
                .flatMap(finding -> moved(finding, places).stream())
                .map(finding -> isEdited
                        ? finding.withFixes(List.of()).withNote("Found before the latest edit. Save to probe again.")
                        : finding);
        return Verdict.of(
                Stream.concat(
                                unprobed.findings().stream().filter(finding -> !replaced.contains(identity(finding))),
                                carried)
                        .toList(),
                Stream.concat(unprobed.notChecked().stream(), notChecked.stream())
                        .toList(),
                places);
    }

    /** At the value with the same pointer in the editor's text, if there still is one. */
    private static Optional<Finding> moved(Finding finding, EditorPlaces places) {
        SourceFile old = finding.at().file();
        OpenFile open = places.path(old).map(places.open()::get).orElse(null);
        if (open == null
                || !open.isJson()
                || finding.at().end() == 0
                || open.content().equals(old.text())) {
            return Optional.of(finding);
        }
        Json root = LooseJson.read(new SourceFile(old.name(), old.pathInPack(), old.owner(), open.content()));
        return new Slot(root, null, null, null)
                .withDescendants().stream()
                        .map(slot -> slot.value().at())
                        .filter(at -> at.path().equals(finding.at().path()))
                        .findFirst()
                        .map(at -> new Finding(
                                finding.rule(),
                                finding.severity(),
                                at,
                                finding.problem(),
                                finding.remedy(),
                                finding.notes(),
                                finding.subject(),
                                List.of(),
                                finding.lookAt(),
                                finding.releases(),
                                finding.loaders()));
    }

    private static List<?> identity(Finding finding) {
        return List.of(
                finding.rule(),
                finding.severity(),
                finding.at().file().name(),
                finding.at().pointer(),
                finding.subject());
    }
}
