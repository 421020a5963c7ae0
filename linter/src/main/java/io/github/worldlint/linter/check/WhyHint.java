package io.github.worldlint.linter.check;

import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldPosition;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds the {@code why} command that explains its block to a probe's finding. */
final class WhyHint {
    private static final Pattern PLAIN = Pattern.compile("[\\w./:+-]+");
    /** A stack whose paths take more characters than this is not spelled out. */
    private static final int LONGEST_STACK = 400;

    private WhyHint() {}

    static Finding addTo(Finding finding, Target target, StackDimension dimension) {
        return finding.lookAt()
                .map(place -> finding.withRemedy(finding.remedy() + " `"
                        + command(target, dimension, place, "--at " + place.x() + "," + place.y() + "," + place.z())
                        + "` explains that block."))
                .orElse(finding);
    }

    /** For a finding whose subject is the name of a feature or a structure. One that is written inline has no id to ask for. */
    static Finding addForSubject(String option, Finding finding, Target target, StackDimension dimension) {
        return finding.lookAt()
                .filter(place -> Id.parse(finding.subject()).isPresent() && !finding.is(SharedRules.GENERATION_CRASH))
                .map(place -> finding.withRemedy(finding.remedy() + " `"
                        + command(target, dimension, place, option + " " + finding.subject()) + "` shows each step."))
                .orElse(finding);
    }

    private static String command(Target target, StackDimension dimension, WorldPosition place, String question) {
        String stack = Stream.concat(
                        target.paths().stream().map(pack -> path(target, pack)),
                        target.dependencies().stream().map(pack -> "--with " + path(target, pack)))
                .collect(Collectors.joining(" "));
        boolean needsPreset = dimension.source().registry() == Registry.WORLD_PRESET
                && !dimension.presets().contains(Id.minecraft("normal"));
        return "worldlint why " + (stack.length() > LONGEST_STACK ? "PACK..." : stack)
                + " --dimension " + place.dimension() + " --seed " + place.seed() + " " + question
                + (isDefaultRelease(target) ? "" : " --release " + target.release())
                + modFlags(target)
                + (needsPreset ? " --preset " + dimension.presets().get(0) : "");
    }

    /** Whether {@code why} takes this release unasked, whatever flags the check was given. */
    private static boolean isDefaultRelease(Target target) {
        return target.release() == Release.newest()
                && target.settings().releases().isEmpty()
                && target.releases().newest() == Release.newest();
    }

    private static String path(Target target, Path pack) {
        String name = target.workspace().nameOf(pack);
        // These would be read as an option and as a file of arguments.
        return quoted(name.startsWith("-") || name.startsWith("@") ? "./" + name : name, File.separatorChar == '\\');
    }

    /** A Windows path cannot hold a double quote, and {@code cmd} knows no other. */
    static String quoted(String word, boolean isWindows) {
        if (PLAIN.matcher(word).matches()) {
            return word;
        }
        return isWindows ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Without them, {@code why} could take another loader, or none. */
    private static String modFlags(Target target) {
        List<String> named = target.setup().named();
        boolean isUsual = target.settings().mods().loaders().isEmpty()
                && named.size() < 2
                && target.setup().equals(target.setups().get(0));
        return isUsual ? "" : " --loader " + String.join(" --mod ", named);
    }
}
