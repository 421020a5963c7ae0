package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.TemplateContents;
import io.github.worldlint.schema.nbt.BlockRename;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The blocks that templates name, in their palettes and as the {@code final_state} of their jigsaws. */
public final class TemplateBlockNames implements Check<StackContext> {
    /** More unknown blocks in one template have one cause, and finding the nearest match of each would take long. */
    private static final int MOST_APART = 8;

    /** An id, and any properties. The game ignores what follows. */
    private static final Pattern STATE = Pattern.compile("([a-z0-9_.:/-]*+)(?:\\[([^]]*+)(]?))?");

    private static final Queries.Query<Queries.Derived<List<Finding>>> FINDINGS = new Queries.Query<>(1);

    @Override
    public List<Rule> rules() {
        return List.of(LoadRules.UNBOUND_REFERENCE, LoadRules.IGNORED_VALUE, LoadRules.MOD_CONTENT);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        Map<Integer, Verdicts> byVersion = new HashMap<>();
        for (CheckedTemplate template : context.templates()) {
            Verdicts verdicts = byVersion.computeIfAbsent(
                    template.contents().dataVersion(), first -> new Verdicts(new IdentityHashMap<>(), new HashMap<>()));
            // Blocks come from the game's code, so no other file bears on the findings.
            context.stack()
                    .packs()
                    .derived(FINDINGS, template.id(), List.of(template.outline(), context.catalogue()), () -> {
                        List<Finding> found = new ArrayList<>();
                        new Judge(context, template, verdicts, found::add).run();
                        return found;
                    })
                    .forEach(reporter::report);
        }
    }

    /** Whether each palette entry and each final state so far is sound, in templates of one data version. Most of them recur. */
    private record Verdicts(Map<Template.PaletteEntry, Boolean> states, Map<String, Boolean> finalStates) {}

    private record Judge(StackContext context, CheckedTemplate template, Verdicts verdicts, Reporter reporter) {

        void run() {
            List<TemplateContents.Use<Template.PaletteEntry>> states = template.contents().states().stream()
                    .filter(use -> !isSound(use))
                    .toList();
            List<JigsawBlock> jigsaws = template.outline().jigsaws().stream()
                    .filter(jigsaw -> !isSound(jigsaw))
                    .toList();
            if (!states.isEmpty() || !jigsaws.isEmpty()) {
                judge(states, jigsaws);
            }
        }

        private boolean isSound(TemplateContents.Use<Template.PaletteEntry> use) {
            return verdicts.states()
                    .computeIfAbsent(
                            use.value(),
                            entry -> block(entry.block()).isPresent()
                                    && droppedProperty(use).isEmpty());
        }

        private boolean isSound(JigsawBlock jigsaw) {
            return verdicts.finalStates()
                    .computeIfAbsent(
                            jigsaw.finalState(),
                            written -> block(parsed(written).group(1)).isPresent()
                                    && finalState(new TemplateContents.Use<>(written, jigsaw.position(), 1))
                                            .isEmpty());
        }

        private void judge(List<TemplateContents.Use<Template.PaletteEntry>> states, List<JigsawBlock> jigsaws) {
            Map<String, TemplateContents.Use<String>> unknown = new LinkedHashMap<>();
            Map<String, TemplateContents.Use<String>> ofMods = new LinkedHashMap<>();
            for (TemplateContents.Use<Template.PaletteEntry> use : states) {
                String written = use.value().block();
                if (block(written).isEmpty()) {
                    (isMods(written) ? ofMods : unknown)
                            .merge(
                                    written,
                                    new TemplateContents.Use<>(written, use.first(), use.count()),
                                    TemplateContents.Use::and);
                }
            }
            Map<String, TemplateContents.Use<String>> finalStates = new LinkedHashMap<>();
            for (JigsawBlock jigsaw : jigsaws) {
                String written = jigsaw.finalState();
                String id = parsed(written).group(1);
                boolean isMods = isMods(id);
                (isMods ? ofMods : finalStates)
                        .merge(
                                isMods ? id : written,
                                new TemplateContents.Use<>(written, jigsaw.position(), 1),
                                TemplateContents.Use::and);
            }
            reportUnknown(List.copyOf(unknown.values()));
            finalStates.values().stream()
                    .flatMap(use -> finalState(use).stream())
                    .limit(MOST_APART)
                    .forEach(reporter::report);
            states.stream()
                    .flatMap(use -> droppedProperty(use).stream())
                    .limit(MOST_APART)
                    .forEach(reporter::report);
            if (!ofMods.isEmpty()) {
                reporter.report(LoadRules.MOD_CONTENT.info(
                        template.at(),
                        "This template has blocks that can only come from a mod, so they are not checked: "
                                + quoted(ofMods.keySet()) + ".",
                        "Without that mod the game leaves them out."));
            }
        }

        /** The block that the release makes of an id. */
        private Optional<Id> block(String written) {
            return Id.parse(written)
                    .map(this::upgraded)
                    .filter(context.catalogue().ids(Registry.BLOCK)::contains);
        }

        private Id upgraded(Id block) {
            return BlockRename.due(block, template.contents().dataVersion())
                    .filter(rename -> rename.dataVersion() <= release().dataVersion())
                    .map(BlockRename::to)
                    .orElse(block);
        }

        private Release release() {
            return context.catalogue().release();
        }

        private static boolean isMods(String written) {
            return Id.parse(written)
                    .filter(id -> !id.isMinecraft() && !Nearest.isSlipForMinecraft(id))
                    .isPresent();
        }

        /** Whether the block is one of a later release, in which the template was saved. */
        private boolean isTooNew(String written) {
            return template.contents().dataVersion() > release().dataVersion()
                    && Id.parse(written)
                            .filter(id -> Catalogue.releasesWith(Key.of(Registry.BLOCK, id)).stream()
                                    .anyMatch(release()::isBefore))
                            .isPresent();
        }

        private void reportUnknown(List<TemplateContents.Use<String>> unknown) {
            Map<Boolean, List<TemplateContents.Use<String>>> byAge =
                    unknown.stream().collect(Collectors.partitioningBy(use -> isTooNew(use.value())));
            List<TemplateContents.Use<String>> tooNew = byAge.getOrDefault(true, List.of());
            List<TemplateContents.Use<String>> others = byAge.getOrDefault(false, List.of());
            if (!tooNew.isEmpty()) {
                report(
                        tooNew,
                        "This template was saved by a later release, and this one lacks ",
                        "Replace those blocks, keep the template in an overlay for the releases that have them, or declare only those releases.",
                        "later blocks");
            }
            if (others.size() > MOST_APART) {
                report(
                        others,
                        "The game lacks ",
                        "Name blocks that the game has, and give the template the `DataVersion` that those ids are from.",
                        "blocks");
            } else {
                others.forEach(use -> report(List.of(use), "There is no block ", remedy(use.value()), use.value()));
            }
        }

        private void report(List<TemplateContents.Use<String>> blocks, String lead, String remedy, String subject) {
            String places = CheckedTemplate.places(
                    "block", blocks.stream().reduce(TemplateContents.Use::and).orElseThrow());
            String names =
                    quoted(blocks.stream().map(TemplateContents.Use::value).toList());
            reporter.report(LoadRules.UNBOUND_REFERENCE
                    .warning(template.at(), lead + names + ", so the game builds air for " + places + ".", remedy)
                    .withSubject(subject));
        }

        private String remedy(String written) {
            Optional<Id> id = Id.parse(written.strip().toLowerCase(Locale.ROOT).replace(' ', '_'));
            BlockRename rename = id.flatMap(BlockRename::of).orElse(null);
            if (id.filter(context.catalogue().ids(Registry.BLOCK)::contains).isPresent()) {
                return "Did you mean `" + id.get() + "`?";
            } else if (rename != null) {
                return "Write `" + rename.to()
                        + "`. The game renames it only in a template whose `DataVersion` is below "
                        + rename.dataVersion() + ".";
            }
            List<Release> releases = id.map(block -> Catalogue.releasesWith(Key.of(Registry.BLOCK, block)))
                    .orElse(List.of());
            if (!releases.isEmpty()) {
                return "The game has it " + Words.period(releases)
                        + ". Name another, or keep the template in an overlay for those releases.";
            }
            return id.flatMap(block -> context.stack().packs().nearest(Key.of(Registry.BLOCK, block)))
                    .map(near -> "Did you mean `" + near + "`?")
                    .orElse("Name a block that the game has.");
        }

        private static MatchResult parsed(String state) {
            return STATE.matcher(state).results().findFirst().orElseThrow();
        }

        private Optional<Finding> finalState(TemplateContents.Use<String> use) {
            MatchResult parts = parsed(use.value());
            Id block = block(parts.group(1)).orElse(null);
            Optional<String> remedy;
            if (block == null) {
                remedy = Optional.of(
                        use.value().isBlank()
                                ? "Write a block, or `minecraft:structure_void` to keep the world's."
                                : remedy(use.value().replaceFirst("(?s)\\[.*", "")));
            } else if (parts.group(2) == null) {
                remedy = Optional.empty();
            } else {
                remedy = parts.group(3).isEmpty()
                        ? Optional.of("Close the properties with `]`.")
                        : faultInProperties(block, parts.group(2));
            }
            return remedy.map(text -> LoadRules.UNBOUND_REFERENCE
                    .warning(
                            template.at(),
                            "The `final_state` of " + CheckedTemplate.places("jigsaw", use) + " is `" + use.value()
                                    + "`, which " + (block == null ? "names no block" : "does not parse")
                                    + ", so the game logs an error and leaves the world's block there.",
                            text)
                    .withSubject("final_state " + use.value()));
        }

        private Optional<String> faultInProperties(Id block, String list) {
            Set<String> seen = new HashSet<>();
            for (String pair : list.isBlank() ? new String[0] : list.strip().split(",", 0)) {
                String[] sides = pair.replaceAll("[\"']", "").split("=", 2);
                if (sides.length < 2 || !seen.add(sides[0].strip())) {
                    return Optional.of("Write each property once, as `name=value`, with commas between them.");
                }
                Optional<String> fault = faultInProperty(block, sides[0].strip(), sides[1].strip());
                if (fault.isPresent()) {
                    return fault;
                }
            }
            return Optional.empty();
        }

        private Optional<String> faultInProperty(Id block, String name, String value) {
            Map<String, Catalogue.Property> known = context.catalogue().properties(block);
            Catalogue.Property property = known.get(name);
            if (property == null) {
                return Optional.of("`" + block + "` has no property `" + name + "`. "
                        + Nearest.word(name, known.keySet())
                                .map(near -> "Did you mean `" + near + "`?")
                                .orElse("Leave it out."));
            }
            return property.values().contains(value)
                    ? Optional.empty()
                    : Optional.of(
                            "Give `" + name + "` one of its values: " + String.join(", ", property.values()) + ".");
        }

        /** Upgrades and later releases change properties too, so only one that is also wrong where it was saved is a fault. */
        private Optional<Finding> droppedProperty(TemplateContents.Use<Template.PaletteEntry> use) {
            Id block = block(use.value().block()).orElse(null);
            for (Map.Entry<String, String> property : use.value().properties().entrySet()) {
                Optional<String> fault = block == null
                        ? Optional.empty()
                        : faultInProperty(block, property.getKey(), property.getValue());
                if (fault.isPresent()
                        && isWrongWhereSaved(Objects.requireNonNull(block), property.getKey(), property.getValue())) {
                    String written = property.getKey() + "=" + property.getValue();
                    return Optional.of(LoadRules.IGNORED_VALUE
                            .at(
                                    template.at(),
                                    "The game ignores `" + written + "` on `" + block + "`, in "
                                            + CheckedTemplate.places("block", use) + ".",
                                    fault.get())
                            .withSubject(block + " " + written));
                }
            }
            return Optional.empty();
        }

        private boolean isWrongWhereSaved(Id block, String name, String value) {
            return Release.all().stream()
                    .filter(release ->
                            release.dataVersion() == template.contents().dataVersion())
                    .map(release -> Catalogue.of(release).properties(block).get(name))
                    .anyMatch(property -> property == null || !property.values().contains(value));
        }

        private static String quoted(Collection<String> ids) {
            return Words.list(ids.stream().map(id -> "`" + id + "`").toList(), 4);
        }
    }
}
