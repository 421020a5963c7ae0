package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.baseline.BaselineFile;
import io.github.worldlint.linter.settings.BaselineSettings;
import io.github.worldlint.linter.settings.UserFiles;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.compare.Sampling;
import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.ModChoices;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stack's baseline: where it lies, how it is sampled, and the command that renews it. */
final class Baseline {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./:,+=@-]+");

    private final Target target;
    private final Request.Choices choices;
    private final BaselineSettings settings;

    /** The flags alone, since the seeds and chunks of the probes' settings are not the baseline's. */
    private final Options flags;

    private Baseline(Target target, Options flags) {
        this.target = target;
        this.choices = target.workspace().choices();
        this.settings = target.baselineSettings();
        this.flags = flags;
    }

    static Baseline of(Target target) {
        return new Baseline(target, target.workspace().choices().options.apply(Options.defaults()));
    }

    /** For a check, whose {@code --seed} and {@code --chunks} are meant for its probes. */
    static Baseline withoutFlags(Target target) {
        return new Baseline(target, Options.defaults());
    }

    /** Two stacks would overwrite or contradict each other in one file. */
    static void requireOwnFiles(Workspace workspace) {
        Map<Path, Target> owners = new HashMap<>();
        for (Target target : workspace.targets()) {
            Target other = owners.put(of(target).file(), target);
            if (other != null) {
                throw new WorldlintException(
                        other.name() + " and " + target.name() + " are separate packs, but would share the baseline "
                                + of(target).name() + ". Name one pack, or put {pack} in the `baseline.file` setting.");
            }
        }
    }

    Path file() {
        return target.baselineFile();
    }

    String name() {
        return target.workspace().nameOf(file());
    }

    /** One that was named counts even if it is missing, so that losing it cannot open the gate. */
    boolean isInUse() {
        return choices.baseline.isPresent() || settings.file().isPresent() || isPresent();
    }

    private boolean isPresent() {
        return UserFiles.isPresent(target.workspace().source(file()));
    }

    /** What the flags and the settings ask for, and else the defaults. */
    Sampling sampling() {
        return asked(new Sampling(Sampling.DEFAULT_SEEDS, Sampling.DEFAULT_CHUNKS, List.of(), Optional.empty()));
    }

    String text() {
        if (!isPresent()) {
            throw new WorldlintException("There is no baseline " + name() + ". Record one with `" + command(sampling())
                    + "`" + (isInUse() ? "." : ", or compare --against a git ref, another pack or vanilla."));
        }
        return UserFiles.read(target.workspace().source(file()), name()).text();
    }

    /**
     * The snapshot with the sampling to use: its own, narrowed to the preset if one is asked for.
     *
     * @throws WorldlintException if the flags or the settings ask for other chunks than it holds
     */
    BaselineFile.Content parse(String text) {
        BaselineFile.Content content = BaselineFile.read(text, name(), command(sampling()));
        Snapshot snapshot = content.snapshot();
        Sampling held = snapshot.sampling();
        Sampling asked = asked(held);
        List<String> differences = new ArrayList<>();
        if (!Set.copyOf(asked.seeds()).equals(Set.copyOf(held.seeds()))) {
            differences.add("the seeds " + held.seeds() + ", not " + asked.seeds());
        }
        if (asked.chunks() != held.chunks()) {
            differences.add(Words.count(held.chunks(), "chunk") + " a seed, not " + asked.chunks());
        }
        if (!Set.copyOf(asked.places()).equals(Set.copyOf(held.places()))) {
            differences.add("other places than [[baseline.places]] lists");
        }
        asked.preset()
                .filter(preset -> !asked.preset().equals(held.preset()))
                .filter(preset -> snapshot.dimensions().stream()
                        .noneMatch(entry -> entry.name().presets().contains(preset)))
                .ifPresent(preset -> differences.add("nothing of the preset " + preset));
        if (!differences.isEmpty()) {
            throw new WorldlintException(
                    "The baseline " + name() + " was recorded with other sampling settings: it holds "
                            + String.join("; ", differences) + ". Go back to those settings, or record it anew with `"
                            + command(asked) + "`, which also accepts any change of terrain.");
        }
        return content;
    }

    /** Whether the request names releases, and not the one that a baseline was recorded for. */
    boolean isLeftOut(BaselineFile.Content content) {
        return !choices.releases.isEmpty() && !choices.releases.contains(content.release());
    }

    /**
     * The stack under the release and on the loader that a baseline was recorded for.
     *
     * @throws WorldlintException if it is written for another
     */
    Target stackFor(BaselineFile.Content content) {
        Target recorded = target.under(content.release());
        if (content.release() != target.release()
                && !recorded.loaded().otherReleases().isEmpty()) {
            throw new WorldlintException("The baseline " + name() + " was recorded for Minecraft " + content.release()
                    + ", which " + target.name() + " is not written for. Record it anew with `" + command(sampling())
                    + "`.");
        }
        Target onLoader = recorded.on(content.mods().stream().findFirst());
        List<String> absent = content.mods().stream()
                .skip(1)
                .filter(mod -> !onLoader.setup().has(ModChoices.idOf(mod)))
                .toList();
        if (!absent.isEmpty()) {
            throw new WorldlintException("The baseline " + name() + " was recorded with "
                    + Words.list(absent, absent.size()) + " installed. Add `--mod " + String.join(" --mod ", absent)
                    + "`, or record it anew with `" + command(sampling()) + "`.");
        }
        return onLoader;
    }

    /** @param held decides what neither the flags nor the settings do */
    Sampling asked(Sampling held) {
        return new Sampling(
                Stream.of(flags.seeds(), settings.seeds(), held.seeds())
                        .filter(seeds -> !seeds.isEmpty())
                        .findFirst()
                        .orElseThrow(),
                flags.chunks().orElse(settings.chunks().orElse(held.chunks())),
                settings.places(),
                target.options().preset().or(held::preset));
    }

    /** The command that records the baseline with this sampling. */
    String command(Sampling sampling) {
        Workspace workspace = target.workspace();
        List<String> words = new ArrayList<>(List.of("worldlint", "snapshot"));
        target.paths().stream()
                .map(workspace::nameOf)
                .map(pack -> pack.startsWith("-") ? "./" + pack : pack)
                .forEach(words::add);
        choices.dependencies.forEach(path -> words.addAll(List.of("--with", workspace.nameOf(path))));
        choices.releases.stream()
                .max(Comparator.naturalOrder())
                .ifPresent(release -> words.add("--release=" + release));
        words.addAll(choices.modFlags());
        choices.config.ifPresent(path -> words.addAll(List.of("--config", workspace.nameOf(path))));
        choices.baseline.ifPresent(path -> words.addAll(List.of("--baseline", name())));
        Sampling plain = withoutFlags(target).sampling();
        if (!sampling.seeds().equals(plain.seeds())) {
            words.add("--seed=" + sampling.seeds().stream().map(String::valueOf).collect(Collectors.joining(",")));
        }
        if (sampling.chunks() != plain.chunks()) {
            words.add("--chunks=" + sampling.chunks());
        }
        sampling.preset().ifPresent(preset -> words.add("--preset=" + preset));
        return words.stream()
                .map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
