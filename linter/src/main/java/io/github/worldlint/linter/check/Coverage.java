package io.github.worldlint.linter.check;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.settings.FindingKey;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.pack.InnerPacks;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackMetadata;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether a run looked for an accepted finding. Only then does its absence mean that it is fixed. */
final class Coverage {
    private final StackResult stack;
    private final Target target;
    private final Path folder;

    /** The files and folders that an error kept from being read in full. */
    private final Set<String> unread = new HashSet<>();

    /** The files that a higher pack of the stack replaces, which are not read. */
    private final Set<String> replaced = new HashSet<>();

    /** What was found, whether or not the settings hide it. */
    private final Set<FindingKey> found = new HashSet<>();

    /** @param folder where the paths of the entries start */
    Coverage(StackResult stack, Path folder) {
        this.stack = stack;
        this.folder = folder;
        target = stack.target();
        for (Finding finding : stack.outcome().findings()) {
            String file = target.pathFrom(folder, finding);
            found.add(FindingKey.of(finding, file));
            if (UnreadParts.mayHide(finding)
                    || (finding.is(LoadRules.JSON_SYNTAX) && finding.severity() != Severity.INFO)) {
                unread.add(UnreadParts.isWholePack(finding) ? "" : file);
            }
        }
        if (target.paths().size() > 1 && stack.outcome().notChecked().isEmpty()) {
            Map<String, String> winners = new HashMap<>();
            List<Pack> packs = target.packs()
                    .subList(target.dependencies().size(), target.packs().size());
            for (int i = 0; i < packs.size(); i++) {
                String prefix = prefixOf(target.paths().get(i), folder);
                packs.get(i).jsonPaths().forEach(path -> replaced.add(winners.put(path, prefix + path)));
            }
        }
    }

    /** Whether an entry is about a file of one of the stack's packs, and not of another pack inside or beside them. */
    static boolean isAbout(FindingKey key, Target target, Path folder) {
        return target.paths().stream().anyMatch(pack -> {
            String prefix = prefixOf(pack, folder);
            String file = key.file() + "/";
            return file.startsWith(prefix)
                    && !file.startsWith("../", prefix.length())
                    && !isInInnerPack(file.substring(prefix.length()), pack, target);
        });
    }

    /** What the paths of a pack's entries start with. */
    static String prefixOf(Path pack, Path folder) {
        return pack.equals(folder) ? "" : Pack.displayName(pack, folder) + "/";
    }

    boolean showsFixed(FindingKey key) {
        if (!isAbout(key, target, folder)
                || found.contains(key)
                || replaced.contains(key.file())
                || unread.contains("")
                || unread.contains(key.file())) {
            return false;
        }
        Optional<Rule> rule = Rules.byId(key.rule());
        if (rule.isEmpty() || (rule.get().stage() != Rule.Stage.LOAD && !unread.isEmpty())) {
            // A newer worldlint may know the rule. The rules after loading follow references into the unread files.
            return false;
        }
        List<DimensionSummary> named = stack.outcome().dimensions().stream()
                .filter(dimension -> names(key, dimension))
                .toList();
        return stack.hasFullyRun(key.rule(), dimension -> named.isEmpty() || named.contains(dimension))
                && !isOfAnotherKindOfRun(key)
                && !isSilenced(rule.get(), named);
    }

    private boolean isOfAnotherKindOfRun(FindingKey key) {
        return switch (key.rule()) {
            case "pack-conflict" -> target.packs().size() == 1;
            case "mod-content" -> key.subject().equals("not probed") && !target.probes();
            // Probing reports a structure in no set under another rule.
            case "unused-definition" ->
                found.stream()
                        .anyMatch(other -> other.file().equals(key.file()) && StackResult.isMeasured(other.rule()));
            default -> false;
        };
    }

    private boolean isSilenced(Rule rule, List<DimensionSummary> named) {
        return found.stream()
                .anyMatch(other ->
                        rule.silencedBy().stream().anyMatch(cause -> cause.id().equals(other.rule()))
                                && (named.isEmpty() || named.stream().anyMatch(dimension -> names(other, dimension))));
    }

    /** The subject of a probe's finding starts with its dimension, if it is about one. */
    private static boolean names(FindingKey key, DimensionSummary dimension) {
        return key.subject().matches(Pattern.quote(dimension.id().toString()) + "([ :,].*)?");
    }

    private static boolean isInInnerPack(String path, Path pack, Target target) {
        for (int slash = path.indexOf('/');
                slash > 0 && !path.startsWith("data/");
                slash = path.indexOf('/', slash + 1)) {
            try {
                Path inner = pack.resolve(path.substring(0, slash));
                if (InnerPacks.modOf(inner).isPresent()) {
                    return true;
                }
                if (!PackFinder.isArchive(pack)
                        && (PackFinder.isArchive(inner)
                                || Files.exists(target.workspace()
                                        .reader()
                                        .revision()
                                        .outline(inner.resolve(PackMetadata.FILE))))) {
                    return true;
                }
            } catch (InvalidPathException noFolder) {
                return false;
            }
        }
        return false;
    }
}
