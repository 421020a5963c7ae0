package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.pack.PackView;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Ids in functions, in files that are faulty, hidden or for another release, and those that a misspelt reference was
 * likely meant for.
 */
final class Mentions {
    /** What {@code /place} and {@code /fillbiome} can bring into a world. */
    private static final Set<Registry> PLACED_BY_COMMANDS =
            EnumSet.of(Registry.BIOME, Registry.FEATURE, Registry.STRUCTURE);

    private static final Pattern WORD = Pattern.compile("[a-z0-9_./:-]+");
    private static final Pattern PLACING_MACRO = Pattern.compile("\\b(place|fillbiome) [^\n$]{0,200}\\$\\(");

    private final Set<String> mentioned = new HashSet<>();
    private boolean placesByMacro;

    Mentions(LoadedStack stack) {
        for (PackView pack : stack.packs().packs()) {
            pack.readFunctions(text -> {
                mention(text);
                placesByMacro |= PLACING_MACRO.matcher(text).find();
            });
            pack.files().values().stream()
                    .filter(file -> file.key().isTag()
                            ? file.json().root().isEmpty()
                            : !stack.packs().packFile(file.key()).equals(Optional.of(file)))
                    .forEach(file -> mention(file.source().text()));
            filesOfOtherReleases(pack).forEach(this::mention);
        }
        for (Document document : stack.documents()) {
            document.mentions().forEach(id -> mentioned.add(id.toString()));
            if (!document.isSound()) {
                mention(document.file().text());
            }
            document.references().stream()
                    .map(reference -> reference.target())
                    .filter(target -> target.registry().kind() == Registry.Kind.DOCUMENT
                            && !target.isTag()
                            && !stack.packs().contains(target))
                    .forEach(missing -> {
                        mentioned.add(missing.id().toString());
                        stack.packs()
                                .nearest(missing)
                                .ifPresent(meant -> mentioned.add(meant.id().toString()));
                    });
        }
    }

    /** The texts that the pack's other releases read in place of this one's, or besides them. */
    private static Stream<String> filesOfOtherReleases(PackView pack) {
        Set<String> paths = new HashSet<>();
        pack.files().values().forEach(file -> paths.add(file.path()));
        return pack.pack().declaration().releases().stream()
                .flatMap(release -> pack.pack().under(release).files().values().stream())
                .filter(file -> paths.add(file.path()))
                .map(file -> file.source().text());
    }

    boolean mayName(Key key) {
        return mentioned.contains(key.id().toString())
                || (placesByMacro && PLACED_BY_COMMANDS.contains(key.registry()));
    }

    private void mention(String text) {
        WORD.matcher(text)
                .results()
                .forEach(word -> Id.parse(word.group()).ifPresent(id -> mentioned.add(id.toString())));
    }
}
