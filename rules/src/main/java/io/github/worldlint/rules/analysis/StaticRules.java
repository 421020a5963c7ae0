package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Runs the checks that judge a loaded stack without generating anything. */
public final class StaticRules {
    /**
     * @param findings all in the checked packs' own files; those of loading are not among them
     * @param notChecked the rules that could not run in full for lack of the game's data, a phrase each
     */
    public record Result(List<Finding> findings, List<String> notChecked) {}

    private record Found(List<Finding> findings, Map<Rule, Set<Key>> lacking) {}

    private record EachDocument(Check<DocumentContext> check) implements Check<StackContext> {
        @Override
        public List<Rule> rules() {
            return check.rules();
        }

        @Override
        public void run(StackContext context, Reporter reporter) {
            context.checked().forEach(document -> check.run(document, reporter));
        }
    }

    private StaticRules() {}

    /** Runs a check on every document of the checked packs. */
    public static Check<StackContext> eachDocument(Check<DocumentContext> check) {
        return new EachDocument(check);
    }

    /** @param groups they may run side by side, each in its order. Missing game data counts against the first rule of a check. */
    public static Result run(
            List<List<Check<StackContext>>> groups, LoadedStack stack, StackDimensions dimensions, int threads) {
        // A stand-in proves nothing.
        LoadedStack written = stack.asWritten();
        List<StackDimension> affected = dimensions.asWritten().affected();
        Map<List<?>, Finding> findings = new LinkedHashMap<>();
        Map<Rule, Set<Key>> lacking = new LinkedHashMap<>();
        Threads.inOrder(
                groups.size(), threads, index -> run(groups.get(index), new StackContext(written, affected)), group -> {
                    // Only the first finding at a place is kept, so that a fault that several dimensions share is told
                    // once.
                    group.findings()
                            .forEach(finding -> findings.putIfAbsent(
                                    List.of(finding.rule(), finding.at(), finding.subject()), finding));
                    group.lacking()
                            .forEach((rule, keys) -> lacking.computeIfAbsent(rule, first -> new TreeSet<>())
                                    .addAll(keys));
                });
        List<String> notChecked = new ArrayList<>();
        lacking.forEach((rule, keys) -> notChecked.add(rule + ", where it needs "
                + Words.list(
                        keys.stream()
                                .map(key -> key.registry().noun() + " " + key)
                                .toList(),
                        2)));
        return new Result(List.copyOf(findings.values()), List.copyOf(notChecked));
    }

    private static Found run(List<Check<StackContext>> checks, StackContext context) {
        Found found = new Found(new ArrayList<>(), new LinkedHashMap<>());
        for (Check<StackContext> check : checks) {
            check.run(context, found.findings()::add);
            for (Key key : context.takeLacking()) {
                found.lacking()
                        .computeIfAbsent(check.rules().get(0), first -> new TreeSet<>())
                        .add(key);
            }
        }
        return found;
    }
}
