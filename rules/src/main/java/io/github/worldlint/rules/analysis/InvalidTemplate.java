package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.TemplateContents;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.NbtType;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code invalid-template}: an {@code .nbt} that the game cannot read, or of which it builds nothing or the wrong thing. */
public final class InvalidTemplate implements Check<StackContext> {
    public static final Rule RULE = new Rule("invalid-template", Rule.Stage.ANALYSIS, Severity.ERROR);

    /** By a key of their root. */
    private static final Map<String, String> FORMATS = Map.of(
            "Schematic", "a WorldEdit .schem",
            "BlockData", "a WorldEdit .schem",
            "Materials", "an MCEdit .schematic",
            "Regions", "a Litematica .litematic");

    private static final String AS_LIST = " as a list of three ints, `[1, 2, 3]` in SNBT and not `[I; 1, 2, 3]`.";

    /** The cause is also the finding's subject. */
    private record Flaw(String cause, String problem, String remedy) {}

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (PackFile file : context.templateFiles()) {
            if (context.outline(file.key().id()).isPresent()) {
                continue;
            }
            Optional<Flaw> found;
            try {
                found = flaw(file.outline(), context.catalogue().release());
            } catch (InvalidNbtException e) {
                found = Optional.of(unreadable(file, e));
            }
            found.ifPresent(flaw -> reporter.report(RULE.at(Location.of(file.source()), flaw.problem(), flaw.remedy())
                    .withSubject(flaw.cause())));
        }
    }

    /** Whether it has none of this rule's faults, and is new enough for its blocks and jigsaws to be judged. */
    public static boolean canBeJudged(TemplateOutline outline, Release release) {
        return outline.contents().isRecent() && flaw(outline, release).isEmpty();
    }

    private static Flaw unreadable(PackFile file, InvalidNbtException failure) {
        if (failure.isBeyondLimit()) {
            return new Flaw(
                    "limit",
                    "This template cannot be checked: " + failure.getMessage() + ".",
                    "Split it into pieces that jigsaws join. A template this large also stalls the game.");
        }
        TemplateDamage damage = TemplateDamage.of(file.bytes(), failure);
        return new Flaw(
                "unreadable",
                "The game cannot read this template, and builds nothing for it: " + damage.cause() + ".",
                damage.remedy());
    }

    private static Optional<Flaw> flaw(TemplateOutline outline, Release release) {
        return shape(outline).or(() -> palette(outline.contents(), release));
    }

    private static Optional<Flaw> shape(TemplateOutline outline) {
        TemplateContents contents = outline.contents();
        Map<String, NbtType> keys = contents.keys();
        Coordinates size = outline.size();
        boolean hasBlocks = !contents.states().isEmpty() || contents.strays() != null;
        if (!keys.containsKey("size") && !keys.containsKey("blocks")) {
            String problem = keys.keySet().stream()
                    .filter(FORMATS::containsKey)
                    .findFirst()
                    .map(key -> "This is " + FORMATS.get(key) + " file under another extension")
                    .orElse("This is NBT without `size` and `blocks`, and so no template");
            return Optional.of(
                    new Flaw("format", problem + ". The game builds nothing for it.", TemplateDamage.CONVERT));
        } else if (keys.get("size") != NbtType.LIST) {
            String kind = keys.get("size") == NbtType.INT_ARRAY
                    ? "an int array"
                    : keys.containsKey("size") ? "no list" : "missing";
            return Optional.of(new Flaw(
                    "size",
                    "This template's `size` is " + kind + ", so the game reads it as 0 and builds nothing.",
                    "Write `size`" + AS_LIST));
        } else if (hasBlocks && Math.min(size.x(), Math.min(size.y(), size.z())) < 1) {
            return Optional.of(new Flaw(
                    "size",
                    "This template's `size` is " + CheckedTemplate.position(size)
                            + ", so the game builds none of its blocks.",
                    "Set `size` to the extent of the blocks, at least 1 on each axis."));
        } else if (keys.get("blocks") != NbtType.LIST && keys.get("entities") != NbtType.LIST) {
            return Optional.of(new Flaw(
                    "blocks",
                    "This template has no list `blocks`, so the game builds nothing for it.",
                    "Write `blocks` as a list of compounds, each with `pos` and `state`."));
        } else if (contents.unpositioned() > 0) {
            return Optional.of(new Flaw(
                    "pos",
                    "The `pos` of " + Words.count(contents.unpositioned(), "block")
                            + " is no list, so the game reads it as (0, 0, 0).",
                    "Write each `pos`" + AS_LIST));
        }
        return Optional.empty();
    }

    private static Optional<Flaw> palette(TemplateContents contents, Release release) {
        TemplateContents.Use<Integer> strays = contents.strays();
        if (strays != null) {
            return Optional.of(new Flaw(
                    "state",
                    (strays.value() == 0
                                    ? "This template has no `palette`"
                                    : "A `state` points outside this template's palette")
                            + ", so the game builds air for " + CheckedTemplate.places("block", strays) + ".",
                    "Give each block the index of an entry of `palette`, counted from 0."));
        }
        Optional<TemplateContents.Use<Template.PaletteEntry>> misread = contents.states().stream()
                .filter(use -> use.value().block().isEmpty() || contents.hasOtherKeys(use.value(), release))
                .reduce(TemplateContents.Use::and);
        return misread.map(use -> keys(contents.dataVersion(), use));
    }

    private static Flaw keys(int version, TemplateContents.Use<Template.PaletteEntry> use) {
        String effect = ", so the game builds air for " + CheckedTemplate.places("block", use) + ".";
        boolean isNew = version >= Template.NEW_KEYS_SINCE;
        if (use.value().block().isEmpty()) {
            return new Flaw(
                    "keys",
                    "An entry of this template's palette has no `" + (isNew ? "id" : "Name") + "`" + effect,
                    "Write the block's id there, as a string.");
        } else if (use.value().hasOldKeys()) {
            return new Flaw(
                    "old keys",
                    "This template's palette has the key `Name`, but its `DataVersion` of " + version
                            + " says that it needs no upgrade" + effect,
                    "Put back the `DataVersion` that it was saved with, or rename `Name` and `Properties` to `id` and `properties`.");
        }
        return new Flaw(
                "new keys",
                "This template's palette has the key `id`, which only 26.3 and later read" + effect,
                "Save it in the oldest release that the pack supports, which every later one upgrades, or move it to an overlay for 26.3.");
    }
}
