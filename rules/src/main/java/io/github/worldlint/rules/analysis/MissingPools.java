package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolAlias;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TemplateContents;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code unbound-reference} for the pools that jigsaws and aliases name. The game looks them up only as it generates. */
public final class MissingPools implements Check<StackContext> {
    private static final String EFFECT = ", so nothing joins ";

    private static final Queries.Query<Queries.Derived<Set<Id>>> POOLED = new Queries.Query<>(1);

    @Override
    public List<Rule> rules() {
        return List.of(LoadRules.UNBOUND_REFERENCE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (DocumentContext document : context.checked()) {
            if (document.key().registry() == Registry.STRUCTURE
                    && context.find(Structure.class, document.key().id())
                                    .map(Structure::layout)
                                    .orElse(null)
                            instanceof StructureLayout.Jigsaw layout) {
                PossibleAliases.of(layout.aliases())
                        .targets()
                        .forEach((alias, targets) ->
                                targets.forEach(target -> aliasTarget(context, alias, target, reporter)));
            }
        }
        JigsawSurvey survey = context.jigsaws();
        Set<Id> pooled = new HashSet<>();
        survey.walks().forEach(walk -> unboundAliases(survey, walk, reporter));
        survey.walks().forEach(walk -> pooled.addAll(survey.ofWalk(POOLED, walk, () -> templatesOf(walk))));
        // Outside a pool, a jigsaw joins nothing anyway.
        context.templates().stream()
                .filter(template -> pooled.contains(template.id()))
                .forEach(template -> inTemplate(context, template, reporter));
    }

    private static Set<Id> templatesOf(PieceWalk walk) {
        Set<PoolPiece> pieces = new HashSet<>();
        for (PieceWalk.Joint joint : walk.joints) {
            pieces.add(joint.piece());
            pieces.addAll(joint.offer().candidates());
        }
        walk.startPools.forEach(pool -> pieces.addAll(pool.pieces()));
        return pieces.stream()
                .map(piece -> piece.template)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private static void aliasTarget(StackContext context, Id alias, Ref target, Reporter reporter) {
        if (isMissing(context, target.id())) {
            reporter.report(missing(
                    context, target.at(), target.id(), "the jigsaws whose alias `" + alias + "` stands for it"));
        }
    }

    private static void inTemplate(StackContext context, CheckedTemplate template, Reporter reporter) {
        Map<Id, TemplateContents.Use<Id>> uses = new LinkedHashMap<>();
        for (JigsawBlock jigsaw : template.outline().jigsaws()) {
            if (isMissing(context, jigsaw.pool()) && !context.jigsaws().isAlias(jigsaw.pool())) {
                uses.merge(
                        jigsaw.pool(),
                        new TemplateContents.Use<>(jigsaw.pool(), jigsaw.position(), 1),
                        TemplateContents.Use::and);
            }
        }
        uses.forEach((pool, use) ->
                reporter.report(missing(context, template.at(), pool, CheckedTemplate.places("jigsaw", use))));
        for (TemplateContents.MalformedId id : template.contents().malformedIds()) {
            if (id.key().equals("pool")) {
                reporter.report(LoadRules.UNBOUND_REFERENCE
                        .warning(
                                template.at(),
                                "The pool `" + id.written() + "` is no id" + EFFECT + "the jigsaw at "
                                        + CheckedTemplate.position(id.jigsaw()) + ".",
                                Id.parse(id.written()
                                                .strip()
                                                .toLowerCase(Locale.ROOT)
                                                .replace(' ', '_'))
                                        .filter(pool -> !isMissing(context, pool))
                                        .map(pool -> "Did you mean `" + pool + "`?")
                                        .orElse("An id has only lower-case letters, digits and `_.-/`."))
                        .withSubject(id.written()));
            }
        }
    }

    private static boolean isMissing(StackContext context, Id pool) {
        Key key = Key.of(Registry.TEMPLATE_POOL, pool);
        return !context.stack().packs().contains(key) && !context.isSuppliedByMod(key);
    }

    private static Finding missing(StackContext context, Location at, Id pool, String jigsaws) {
        PackStack packs = context.stack().packs();
        Key key = Key.of(Registry.TEMPLATE_POOL, pool);
        String remedy = packs.absence(key)
                .map(absence -> absence.explanation() + " " + absence.remedy())
                .or(() -> Optional.of(Catalogue.releasesWith(key))
                        .filter(releases -> !releases.isEmpty())
                        .map(releases -> "Vanilla has it " + Words.period(releases)
                                + ". Name another, or keep the template in an overlay for those releases."))
                .or(() -> packs.nearest(key)
                        .map(Key::id)
                        .or(() -> inDeeperFolder(packs, pool))
                        .map(near -> "Did you mean `" + near + "`?"))
                .orElseGet(() -> packs.contains(Key.of(Registry.TEMPLATE, pool))
                        ? "That id is a template's. Name a pool that has it as an element."
                        : "Add " + packs.game().folders().path(key) + ", or pass the pack that has it with `--with`.");
        return LoadRules.UNBOUND_REFERENCE
                .warning(at, "There is no template pool `" + pool + "`" + EFFECT + jigsaws + ".", remedy)
                .withSubject(pool.toString());
    }

    /** Pools are often all called the same, each in its folder, and a template still names the folder from before a move. */
    private static Optional<Id> inDeeperFolder(PackStack packs, Id pool) {
        return packs.ids(Registry.TEMPLATE_POOL).stream()
                .filter(other -> other.namespace().equals(pool.namespace())
                        && other.path().endsWith("/" + pool.path()))
                .findFirst();
    }

    /** The names that are an alias elsewhere, but not in this structure or not in each of its groups. */
    private static void unboundAliases(JigsawSurvey survey, PieceWalk walk, Reporter reporter) {
        StructureLayout.Jigsaw layout = walk.layout;
        if (layout == null || walk.structure == null) {
            return;
        }
        for (PieceWalk.Joint joint : unbound(survey, walk)) {
            if (!walk.aliases.targets().containsKey(joint.pool())) {
                report(
                        survey,
                        joint,
                        layout.at(),
                        "The structure `" + walk.structure + "` does not bind",
                        "Add it to `pool_aliases` there, as the other structures that use this template do.",
                        reporter);
            }
        }
        for (PoolAlias alias : unbound(survey, walk).isEmpty() ? List.<PoolAlias>of() : layout.aliases()) {
            List<Weighted<List<PoolAlias>>> groups =
                    alias instanceof PoolAlias.OneGroup choice ? choice.groups() : List.of();
            Set<Id> boundHere = PossibleAliases.of(List.of(alias)).targets().keySet();
            for (int i = 0; i < groups.size(); i++) {
                // A group may leave out an alias that only the pieces of other groups use, so each is followed alone.
                List<PoolAlias> drawn = new ArrayList<>(layout.aliases());
                drawn.remove(alias);
                drawn.addAll(groups.get(i).data());
                for (PieceWalk.Joint joint : groups.get(i).weight() == 0
                        ? List.<PieceWalk.Joint>of()
                        : unbound(survey, survey.walk(walk.structure, layout, PossibleAliases.of(drawn)))) {
                    if (boundHere.contains(joint.pool())) {
                        report(
                                survey,
                                joint,
                                alias.at(),
                                "Group " + (i + 1) + " of these aliases does not bind",
                                "Bind it in every group.",
                                reporter);
                    }
                }
            }
        }
    }

    private static List<PieceWalk.Joint> unbound(JigsawSurvey survey, PieceWalk walk) {
        if (walk.pools.stream().noneMatch(survey::isAlias)) {
            return List.of();
        }
        return walk.joints.stream()
                .filter(joint -> joint.offer().verdict() == PoolOffer.Verdict.NO_POOL
                        && joint.pool().equals(joint.jigsaw().pool())
                        && survey.isAlias(joint.pool()))
                .toList();
    }

    private static void report(
            JigsawSurvey survey,
            PieceWalk.Joint joint,
            Location aliases,
            String lead,
            String remedy,
            Reporter reporter) {
        Optional.of(aliases)
                .filter(Location::isChecked)
                .or(() -> survey.checkedFile(joint.piece().template))
                .ifPresent(at -> reporter.report(LoadRules.UNBOUND_REFERENCE
                        .warning(
                                at,
                                lead + " the alias `" + joint.pool() + "`, and there is no template pool of that name"
                                        + EFFECT + JigsawFault.where(joint) + ".",
                                remedy)
                        .withSubject(joint.pool().toString())));
    }
}
