package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.rules.measure.StartSurvey;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.FieldsOnly;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.support.Threads;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tries the packs' structures in each dimension that has their biomes, for the three rules about structures. */
public final class StructureProbe implements StackCheck {
    /** These silence a finding only for a structure whose biomes were not found. */
    private static final Set<Rule> MISSING_BIOMES = Set.of(BiomeDominates.RULE, BiomeNotSeen.RULE);

    @Override
    public List<Rule> rules() {
        return List.of(StructureNeverStarts.RULE, StructureMisplaced.RULE, StructureOverlap.RULE);
    }

    @Override
    public String topic() {
        return "the starts of structures";
    }

    /** @throws UnusableException if it needs game data that is not at hand */
    @Override
    public void run(ProbedStack probed, Reporter reporter) {
        UnstartableStructures.inNoSet(probed).forEach(reporter::report);
        Map<String, List<SetEntry>> structures = byStructure(probed.stack());
        Map<List<String>, Finding> others = new LinkedHashMap<>();
        Map<StackDimension, List<Finding>> found = new LinkedHashMap<>();
        for (StackDimension dimension : probed.dimensions()) {
            if (structures.values().stream().flatMap(List::stream).anyMatch(entry -> entry.hasBiomeOf(dimension))) {
                found.put(dimension, findingsIn(probed, dimension));
            }
        }
        found.values().stream()
                .flatMap(List::stream)
                .filter(finding -> !finding.is(StructureNeverStarts.RULE) && !isForeseen(probed, finding))
                .forEach(finding -> others.putIfAbsent(List.of(finding.rule(), finding.subject()), finding));
        structures.forEach((name, entries) -> {
            if (!entries.get(0).isVanillas(probed.stack())) {
                UnstartableStructures.of(probed, entries)
                        .or(() -> inEveryDimension(found, entries))
                        .ifPresent(finding -> reporter.report(finding.withSubject(name)));
            }
        });
        others.values().forEach(reporter::report);
    }

    private static Map<String, List<SetEntry>> byStructure(LoadedStack stack) {
        return SetEntry.allOf(stack).stream()
                .collect(Collectors.groupingBy(SetEntry::name, LinkedHashMap::new, Collectors.toList()));
    }

    /** A structure need start in only one dimension. */
    private static Optional<Finding> inEveryDimension(
            Map<StackDimension, List<Finding>> found, List<SetEntry> entries) {
        List<Optional<Finding>> failures = found.entrySet().stream()
                .filter(each -> entries.get(0).hasBiomeOf(each.getKey()))
                .map(each -> each.getValue().stream()
                        .filter(finding -> finding.is(StructureNeverStarts.RULE)
                                && finding.subject().equals(entries.get(0).name()))
                        .findFirst())
                .toList();
        return failures.isEmpty() || failures.contains(Optional.<Finding>empty()) ? Optional.empty() : failures.get(0);
    }

    /** A crash that the static rules have found in the same file is theirs to report. */
    private static boolean isForeseen(ProbedStack probed, Finding finding) {
        return finding.is(SharedRules.GENERATION_CRASH)
                && probed.earlier().stream()
                        .anyMatch(earlier -> earlier.is(SharedRules.GENERATION_CRASH)
                                && earlier.at()
                                        .file()
                                        .name()
                                        .equals(finding.at().file().name()));
    }

    private static List<Finding> findingsIn(ProbedStack probed, StackDimension dimension) {
        List<Rule> causes = StructureNeverStarts.RULE.silencedBy().stream()
                .filter(rule -> probed.hasFound(rule, dimension))
                .toList();
        return !probed.canProbe(dimension) || !MISSING_BIOMES.containsAll(causes)
                ? List.of()
                : probed.search(
                                dimension,
                                ProbedStack.Sought.STRUCTURES,
                                causes.toString(),
                                probe -> search(probe, !causes.isEmpty()))
                        .findings();
    }

    /**
     * Tries all structures at once, so that they share one survey.
     *
     * @param lacksBiomes whether missing biomes have been reported already
     */
    private static ProbedStack.Searched search(ProbedDimension probe, boolean lacksBiomes) {
        StartSurvey survey = new StartSurvey(probe);
        List<List<SetEntry>> structures = byStructure(probe.stack()).values().stream()
                .filter(entries -> entries.get(0).hasBiomeOf(probe.dimension()))
                .toList();
        Tried all = new Tried();
        Threads.inOrder(
                structures.size(),
                probe.options().threads(),
                index -> {
                    List<SetEntry> entries = structures.get(index);
                    Tried tried = new Tried();
                    tried.guarded(entries.get(0).name(), () -> judge(probe, survey, entries, lacksBiomes, tried));
                    return tried;
                },
                all::add);
        all.guarded(
                "sets that may overlap",
                () -> all.findings.addAll(new StructureOverlap(probe, survey).findings(all.starting)));
        return new ProbedStack.Searched(all.findings, all.notChecked);
    }

    /** @param entries those of one structure */
    private static void judge(
            ProbedDimension probe, StartSurvey survey, List<SetEntry> entries, boolean lacksBiomes, Tried tried) {
        SetEntry first = entries.get(0);
        if (UnstartableStructures.lacksFirstPiece(probe.stack(), first).isPresent()) {
            return;
        }
        // Vanilla's structures may rightly be absent, so they are not searched for. Nor is any where biomes lie
        // elsewhere.
        List<Optional<Finding>> failures = entries.stream()
                .map(entry -> first.isVanillas(probe.stack())
                                || probe.stack().modifiers().movesBiomes()
                        ? Optional.<Finding>empty()
                        : StructureNeverStarts.of(probe, survey, entry, lacksBiomes))
                .toList();
        List<SetEntry> own = IntStream.range(0, entries.size())
                .filter(i -> failures.get(i).isEmpty())
                .mapToObj(entries::get)
                .filter(entry -> entry.runsIn(probe.dimension()))
                .toList();
        if (!failures.contains(Optional.<Finding>empty())) {
            tried.findings.add(failures.get(0).orElseThrow().withSubject(first.name()));
        } else if (!own.isEmpty() && !FieldsOnly.isIn(probe.stack(), first.holder(), Registry.STRUCTURE)) {
            new StructureMisplaced(probe, survey, own.get(0))
                    .finding()
                    .ifPresent(finding -> tried.findings.add(finding.withSubject(first.name())));
            tried.starting.addAll(own);
        }
    }

    /** What came of trying some structures. */
    private static final class Tried {
        final List<Finding> findings = new ArrayList<>();
        final List<String> notChecked = new ArrayList<>();
        final List<SetEntry> starting = new ArrayList<>();

        void add(Tried more) {
            findings.addAll(more.findings);
            notChecked.addAll(more.notChecked);
            starting.addAll(more.starting);
        }

        void guarded(String name, Runnable work) {
            try {
                work.run();
            } catch (GenerationException e) {
                Location at = e.at().filter(place -> place.isChecked() && !(e instanceof WorkLimitException))
                        .orElse(null);
                if (at == null) {
                    notChecked.add("The starts of " + name + ". " + e.getMessage()
                            + e.at().map(place -> " See " + place + ".").orElse(""));
                } else {
                    findings.add(SharedRules.GENERATION_CRASH
                            .at(
                                    at,
                                    "The game throws when it tries to start " + name + ". " + e.getMessage(),
                                    "Change this value, since the server stops when it gets here.")
                            .withSubject(at.toString()));
                }
            } catch (GenerationFailure failure) {
                notChecked.add("The starts of " + name + ". " + failure.describe());
            } catch (UnusableException e) {
                // A mod's pool is already noted as one that cannot be verified.
                if (e.cause() == Obstacle.Cause.NO_GAME_DATA) {
                    throw e;
                } else if (!e.obstacle().reported() && e.cause() != Obstacle.Cause.MOD_CONTENT) {
                    notChecked.add("The starts of " + name + ". " + e.getMessage());
                }
            }
        }
    }
}
