package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.feature.RuleTest;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.validate.Reference;
import java.util.List;

/** {@code dead-branch} for a processor's rule that waits for a jigsaw block, which a pool's piece no longer has by then. */
public final class DeadJigsawRule implements Check<DocumentContext> {
    private static final Id JIGSAW = Id.minecraft("jigsaw");

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.DEAD_BRANCH);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        for (Processor.Replacing processor : context.nodes().all(Processor.Replacing.class)) {
            for (Processor.Replacement rule : processor.rules()) {
                if (testsForJigsaw(rule.input()) && isOnlyInPools(context)) {
                    reporter.report(SharedRules.DEAD_BRANCH.at(
                            rule.input().at(),
                            "This rule never matches. In a pool's piece, each jigsaw has become its `final_state` before the processors run.",
                            "Set the jigsaw's `final_state` to the block that you want, or test for that block."));
                }
            }
        }
    }

    private static boolean testsForJigsaw(RuleTest test) {
        return test instanceof RuleTest.BlockMatch match
                ? match.block().id().equals(JIGSAW)
                : test instanceof RuleTest.StateMatch exact
                        && exact.state().state().block().equals(JIGSAW);
    }

    /** A feature that places a template leaves its jigsaws as they are, and a mod may do anything. */
    private static boolean isOnlyInPools(DocumentContext context) {
        LoadedStack stack = context.stack().stack();
        List<Key> users = context.key().registry() == Registry.PROCESSOR_LIST
                ? stack.referencesTo(context.key()).stream()
                        .map(Reference::from)
                        .toList()
                : List.of(context.key());
        return !users.isEmpty()
                && users.stream()
                        .allMatch(user -> user.registry() == Registry.TEMPLATE_POOL
                                && stack.document(user)
                                        .filter(pool -> pool.isSound()
                                                && pool.nodes().stream()
                                                        .noneMatch(node -> node.kind() == NodeKind.FEATURE))
                                        .isPresent());
    }
}
