package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The errors behind which a part of a pack goes unread. Hiding one would hide every later fault in that part. */
final class UnreadParts {
    private UnreadParts() {}

    /** Whether an error stands for a whole pack, which the game leaves out or which is written for another release. */
    static boolean isWholePack(Finding error) {
        // All behind a link inside a pack is read, and the player's allowed_symlinks.txt may let the game read it too.
        boolean isFollowedLink = !error.at().file().pathInPack().endsWith(PackMetadata.FILE)
                && !error.problem().contains("not checked");
        return error.is(LoadRules.GAME_VERSION) || (error.is(LoadRules.PACK_METADATA) && !isFollowedLink);
    }

    /** Whether an error may keep something from being read. This loads nothing, so it counts every old spelling. */
    static boolean mayHide(Finding finding) {
        return finding.severity() == Severity.ERROR
                && (isWholePack(finding)
                        || finding.is(LoadRules.JSON_SYNTAX)
                        || finding.is(LoadRules.UNKNOWN_TYPE)
                        || finding.is(LoadRules.OUTDATED_FORMAT)
                        || (finding.is(LoadRules.MISSING_FIELD)
                                && finding.subject().matches("(\\w+_)?type")));
    }

    /** For errors that no longer fail the check, a line for each kind of part that they leave unchecked. */
    static List<String> behind(Target target, List<Finding> hidden) {
        List<Finding> candidates = hidden.stream().filter(UnreadParts::mayHide).toList();
        if (candidates.isEmpty()) {
            return List.of();
        }
        // Telling old spellings apart loads the stack, which a cached check is spared.
        String key = candidates.stream()
                .map(error -> error.rule() + " " + error.at() + " " + error.releases())
                .collect(Collectors.joining("\n", "unread " + target.name() + "\n", ""));
        return target.workspace()
                .cache()
                .get(key, target.state(), () -> Outcome.notChecked(describe(target, candidates)))
                .value()
                .notChecked();
    }

    private static List<String> describe(Target target, List<Finding> candidates) {
        Map<String, Set<String>> files = new TreeMap<>();
        for (Finding error : candidates) {
            if (!error.is(LoadRules.OUTDATED_FORMAT) || isOpaque(target, error)) {
                files.computeIfAbsent(error.rule(), rule -> new TreeSet<>())
                        .add(error.at().file().name());
            }
        }
        List<String> lines = new ArrayList<>();
        files.forEach((rule, names) -> lines.add(
                rule.equals(LoadRules.GAME_VERSION.id())
                        ? "The files of " + target.name()
                                + ", which are written for another release. The game-version error"
                                + " that says so is suppressed, accepted or downgraded. Port the pack with `worldlint migrate`."
                        : Words.list(names, 5) + ", in full. The " + rule + " error that stops the reading is"
                                + " suppressed, accepted or downgraded, so new faults behind it would pass. Fix it."));
        return lines;
    }

    /** Whether validation stopped at an old spelling: the game refuses the file, and the value holds more. */
    private static boolean isOpaque(Target target, Finding error) {
        Target under = error.releases().stream()
                .max(Comparator.naturalOrder())
                .map(target::under)
                .orElse(target);
        Optional<Document> found = under.loaded().documents().stream()
                .filter(document ->
                        document.file().name().equals(error.at().file().name()))
                .findFirst();
        if (found.isEmpty()) {
            // A file in an old folder is not read at all.
            return true;
        }
        Document document = found.get();
        Set<Location> walked = document.nodes().stream().map(DocumentNode::at).collect(Collectors.toSet());
        return !document.faults().isEmpty()
                && (isContainer(valueAt(document.json(), error.at().path()))
                        || document.faults().stream()
                                .anyMatch(fault -> fault.start() <= error.at().start()
                                        && error.at().end() <= fault.end()
                                        && isContainer(document.valueAt(fault))
                                        && !walked.contains(fault)));
    }

    private static Optional<Json> valueAt(Optional<Json> root, Pointer path) {
        return path.parent() == null
                ? root
                : valueAt(root, path.parent())
                        .flatMap(parent -> parent instanceof Json.Arr list
                                ? list.items().stream()
                                        .filter(item -> item.at().path().equals(path))
                                        .findFirst()
                                : parent.find(path.segment()));
    }

    private static boolean isContainer(Optional<Json> value) {
        return value.filter(json -> json instanceof Json.Obj || json instanceof Json.Arr)
                .isPresent();
    }
}
