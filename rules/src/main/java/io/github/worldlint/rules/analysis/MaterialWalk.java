package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.noise.Octaves;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.analysis.MaterialFacts.Answer;
import io.github.worldlint.rules.analysis.MaterialFacts.Plain;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.support.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Walks material rules with what the conditions on the way say about the block, and reports those that never run. */
final class MaterialWalk {
    /** How many references deep a rule is followed to learn whether it always gives a block. */
    private static final int DEEPEST = 64;

    private final StackContext context;
    private final Reporter reporter;
    private final MaterialFacts facts;
    private final WorldLimits limits;
    private final Map<Id, Boolean> givesBlock = new HashMap<>();

    MaterialWalk(DocumentContext document, Reporter reporter) {
        context = document.stack();
        limits = new WorldLimits(document);
        this.reporter = reporter;
        facts = new MaterialFacts(context);
    }

    /**
     * Reports what is dead in a rule, and tells whether it gives a block wherever it is reached.
     *
     * @param inBiome whether a biome condition may enclose it
     */
    boolean walk(MaterialRule rule, boolean inBiome) {
        if (rule instanceof MaterialRule.Sequence sequence) {
            return facts.scoped(() -> walkAll(sequence.sequence(), inBiome));
        } else if (rule instanceof MaterialRule.Condition) {
            return facts.scoped(() -> walkAll(List.of(rule), inBiome));
        } else if (rule instanceof MaterialRule.Unknown unknown) {
            // How it combines its rules is unknown, and it may test the biome.
            unknown.children().forEach(child -> walk(child, true));
        } else if (rule instanceof MaterialRule.OreVein vein) {
            Optional.of(context.bounds().proven(vein.density()))
                    .filter(density -> density.hi() <= 0 && !DeadDensity.isSwitch(vein.density(), density))
                    .ifPresent(density -> reporter.report(SharedRules.DEAD_BRANCH.at(
                            vein.density().at(),
                            "This vein places nothing: it needs a density above 0, and this one "
                                    + DeadDensity.stays(density) + ".",
                            "Raise the density where the vein should be, or delete the rule.")));
        }
        return givesBlock(rule, 0);
    }

    private boolean walkAll(List<MaterialRule> rules, boolean inBiome) {
        for (int i = 0; i < rules.size(); i++) {
            MaterialRule rule = rules.get(i);
            if (rule instanceof MaterialRule.Condition condition
                    ? walkCondition(condition, inBiome)
                    : walk(rule, inBiome)) {
                reportAfter(rule, rules.subList(i + 1, rules.size()));
                return true;
            }
        }
        return false;
    }

    /** A last plain block is a fallback, which is fair to keep after conditions that happen to cover every case. */
    private void reportAfter(MaterialRule last, List<MaterialRule> rest) {
        boolean fallback = rest.size() == 1
                && (rest.get(0) instanceof MaterialRule.Block || rest.get(0) instanceof MaterialRule.Unknown)
                && !givesBlock(last, 0);
        if (!rest.isEmpty() && !fallback) {
            reporter.report(SharedRules.DEAD_BRANCH
                    .at(
                            rest.get(0).at(),
                            (rest.size() == 1
                                            ? "This rule never runs"
                                            : "This rule and the rest of the sequence never run")
                                    + ", since the one before it gives a block wherever it is reached.",
                            "Move that rule to the end of the sequence, or put it under a condition.")
                    .withNote("This always gives a block", last.at()));
        }
    }

    /** Leaves behind, for the rules that follow, that the condition failed if it would have given a block. */
    private boolean walkCondition(MaterialRule.Condition rule, boolean inBiome) {
        Location at = rule.ifTrue().at();
        if (rule.ifTrue() instanceof MaterialCondition.InBiome test
                && test.biomeIs() instanceof HolderSet.Listed<Biome> list
                && list.holders().isEmpty()) {
            reporter.report(SharedRules.DEAD_BRANCH.at(
                    at,
                    "This condition lists no biome, so its rule never runs.",
                    "Name the biomes in \"biome_is\", or delete the rule."));
            return false;
        }
        Optional<Plain> known = facts.plain(rule.ifTrue()).filter(this::isComparable);
        if (known.isEmpty()) {
            walk(rule.thenRun(), inBiome);
            return false;
        }
        Plain condition = known.get();
        Optional<Answer> answer = facts.answer(condition);
        if (answer.isPresent() && !answer.get().holds()) {
            reporter.report(ruledOut(rule, condition, answer.get()));
            return false;
        }
        // A copy of vanilla's rules in a lower world keeps heights that it cannot reach, under biomes that it may lack.
        Optional<Finding> outside = condition.test() instanceof MaterialCondition.InBiome test
                ? limits.lackedBiomes(at, facts.biomes(test), condition.inverted())
                : inBiome ? Optional.empty() : limits.unreachedHeight(at, condition);
        if (outside.isPresent()) {
            reporter.report(outside.get());
            return false;
        }
        boolean gives = facts.scoped(() -> {
            facts.assume(condition, true, at);
            return walk(
                    rule.thenRun(),
                    inBiome
                            || condition.test() instanceof MaterialCondition.InBiome
                            || condition.test() instanceof MaterialCondition.Joined);
        });
        if (gives) {
            facts.assume(condition, false, at);
        }
        return gives && answer.isPresent();
    }

    /** Reads all that a condition needs, and learns the bounds of its noise. An empty range has its own rule. */
    private boolean isComparable(Plain condition) {
        if (condition.test() instanceof MaterialCondition.InBiome test) {
            return !facts.biomes(test).isEmpty();
        } else if (condition.test() instanceof MaterialCondition.NoiseThreshold test) {
            if (Double.isNaN(reach(test))) {
                return false;
            }
            facts.assume(
                    new ConditionRange(ConditionRange.of(test).quantity(), false, -reach(test), reach(test)),
                    true,
                    null);
            return test.minThreshold() <= test.maxThreshold();
        } else if (condition.test() instanceof MaterialCondition.Slope test) {
            return test.min() <= test.max();
        }
        return true;
    }

    /** NaN if the noise cannot be read. */
    private double reach(MaterialCondition.NoiseThreshold test) {
        return context.get(context.worldgen()
                        .find(NoiseParameters.class, test.noise().id())
                        .sound())
                .map(noise -> DensityBounds.reach(Octaves.of(noise)))
                .orElse(Double.NaN);
    }

    private Finding ruledOut(MaterialRule.Condition rule, Plain condition, Answer answer) {
        Location since = answer.since();
        if (since == null) {
            MaterialCondition.NoiseThreshold test = (MaterialCondition.NoiseThreshold) condition.test();
            return SharedRules.DEAD_BRANCH.at(
                    rule.ifTrue().at(),
                    "This condition never holds, so its rule never runs: "
                            + test.noise().id() + " stays within " + Words.number(-reach(test)) + " to "
                            + Words.number(reach(test)) + ", and the thresholds are "
                            + Words.number(test.minThreshold()) + " and " + Words.number(test.maxThreshold()) + ".",
                    "Move the thresholds into that range. Most of a noise's values lie in its middle third.");
        }
        String owner = Objects.requireNonNull(since.path().parent()) + "/";
        boolean encloses = rule.at().pointer().startsWith(owner);
        return SharedRules.DEAD_BRANCH
                .at(
                        rule.ifTrue().at(),
                        "This condition never holds here, so its rule never runs: "
                                + (encloses
                                        ? "the enclosing condition on line " + since.line() + " rules it out."
                                        : "every block that would pass it has been given a state by the rule on line "
                                                + since.line() + "."),
                        encloses
                                ? "Change one of the two, or move this rule out."
                                : "Put the narrower rule first, or change one of the two.")
                .withNote(encloses ? "The enclosing condition" : "The earlier rule's condition", since);
    }

    private boolean givesBlock(MaterialRule rule, int depth) {
        if (rule instanceof MaterialRule.Reference reference) {
            // False stands in while the answer is sought, which ends a cycle.
            if (depth < DEEPEST && givesBlock.putIfAbsent(reference.id(), false) == null) {
                boolean gives = context.find(MaterialRule.class, reference.id())
                        .filter(target -> givesBlock(target, depth + 1))
                        .isPresent();
                givesBlock.put(reference.id(), gives);
            }
            return givesBlock.getOrDefault(reference.id(), false);
        } else if (rule instanceof MaterialRule.Sequence sequence) {
            return sequence.sequence().stream().anyMatch(each -> givesBlock(each, depth + 1));
        }
        return rule instanceof MaterialRule.Block || rule instanceof MaterialRule.Bandlands;
    }
}
