package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.DataPath;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Shapes;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON files of one stack, each under the release that reads it. Made for one request. */
final class StackFiles {
    private static final Pattern DATA_FOLDER = Pattern.compile("((?:[^/]+/)??data/)(.+)");
    private static final Pattern TAG_ENTRY = Pattern.compile("/values/\\d+(/id)?");

    /** @param key null for pack.mcmeta */
    record Parsed(SourceFile source, @Nullable Key key, Target target, PackStack stack, Slot root) {
        /** The entry or tag that a value names. */
        Optional<Key> named(Slot slot) {
            if (key != null && isTagEntry(slot) && slot.value() instanceof Json.Str text) {
                boolean isTag = text.value().startsWith("#");
                return Id.parse(text.value().substring(isTag ? 1 : 0)).map(id -> new Key(key.registry(), id, isTag));
            }
            return Optional.ofNullable(slot.shape()).flatMap(shape -> shape.target(slot.value()));
        }

        /** Whether a value, or the gap for one, is where a tag lists a member. */
        boolean isTagEntry(Slot slot) {
            Slot parent = slot.parent();
            return key != null
                    && key.isTag()
                    && parent != null
                    && TAG_ENTRY
                            .matcher(parent.value().at().pointer() + "/" + (slot.member() == null ? "0" : slot.key()))
                            .matches();
        }
    }

    final Target target;
    final EditorPlaces places;
    private final Map<Release, List<Target>> setups = new EnumMap<>(Release.class);
    private final Map<Target, PackStack> stacks = new HashMap<>();

    StackFiles(Target target, Map<Path, OpenFile> open) {
        this.target = target;
        places = new EditorPlaces(target.workspace(), open);
    }

    /** Empty unless it is a document, a tag or the metadata of one of the stack's folders. */
    Optional<Parsed> parse(OpenFile file) {
        for (Pack pack : target.packs()) {
            Optional<Path> folder = pack.path().filter(file.path()::startsWith);
            if (folder.isPresent()) {
                String path = Pack.displayName(file.path(), folder.get());
                Optional<Parsed> parsed = parse(
                        pack,
                        new SourceFile(target.workspace().nameOf(file.path()), path, pack.owner(), file.content()));
                if (parsed.isPresent()) {
                    return parsed;
                }
            }
        }
        return Optional.empty();
    }

    /** Under the newest of the stack's releases that reads it, or else as its overlay or its folder suggests. */
    Optional<Parsed> parse(Pack pack, SourceFile file) {
        List<Release> checked = target.releases().checked();
        Stream<Release> others = Release.all().stream()
                .filter(release -> !checked.contains(release) && !release.isPreview())
                .sorted(Comparator.reverseOrder());
        for (Release release : Stream.concat(checked.stream().sorted(Comparator.reverseOrder()), others)
                .toList()) {
            for (Target under : setups(release)) {
                if (file.pathInPack().equals(PackMetadata.FILE)
                        || stack(under).packs().stream()
                                .anyMatch(view -> view.pack().equals(pack) && view.reads(file.pathInPack()))) {
                    return parse(file, under);
                }
            }
        }
        return parse(file, setups(target.release()).get(0));
    }

    /** For a file that belongs to none of the stack's folders. */
    Optional<Parsed> parse(SourceFile file, Release release) {
        return parse(file, setups(release).get(0));
    }

    private Optional<Parsed> parse(SourceFile file, Target under) {
        Shapes shapes = Shapes.of(under.release());
        Key key = dataPath(file).flatMap(DataPath::keyInAnyRelease).orElse(null);
        if (key == null && !file.pathInPack().equals(PackMetadata.FILE)) {
            return Optional.empty();
        }
        Shape shape = key == null
                ? shapes.named("pack.json")
                : key.isTag() ? shapes.named("tag.json") : shapes.document(key.registry());
        return Optional.of(
                new Parsed(file, key, under, stack(under), new Slot(LooseJson.read(file), shape, null, null)));
    }

    static Optional<DataPath> dataPath(SourceFile file) {
        Matcher parts = DATA_FOLDER.matcher(file.pathInPack());
        return parts.matches() ? DataPath.of(parts.group(2)) : Optional.empty();
    }

    private List<Target> setups(Release release) {
        return setups.computeIfAbsent(
                release,
                first -> target.under(release).setups().stream()
                        .map(target.under(release)::under)
                        .toList());
    }

    private PackStack stack(Target under) {
        return stacks.computeIfAbsent(
                under, first -> PackStack.of(under.packs(), under.game(), under.setup(), under.queries()));
    }
}
