package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.support.Queries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** {@code jigsaw-never-connects}: a jigsaw that no piece of its pool can join, in any structure that has it. */
public final class JigsawNeverConnects implements Check<StackContext> {
    public static final Rule RULE = new Rule("jigsaw-never-connects", Rule.Stage.ANALYSIS, Severity.WARNING);

    /**
     * The joints of one walk.
     *
     * @param joined the site and the pool of each sound one
     * @param serving their pools
     */
    private record Joints(
            Set<PoolPiece.Site> entries, Set<List<?>> joined, Set<Id> serving, List<PieceWalk.Joint> open) {}

    private static final Queries.Query<Queries.Derived<Joints>> JOINTS = new Queries.Query<>(1);
    private static final Queries.Query<Queries.Derived<Joints>> JOINTS_OF_MOD = new Queries.Query<>(1);

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        JigsawSurvey survey = context.jigsaws();
        List<Joints> all = new ArrayList<>();
        Set<Id> serving = new HashSet<>();
        List<PieceWalk.Joint> open = new ArrayList<>();
        for (PieceWalk walk : survey.walks()) {
            boolean hasMod = context.stack().packs().hasMod();
            Joints joints = survey.ofWalk(hasMod ? JOINTS_OF_MOD : JOINTS, walk, () -> joints(context, walk));
            all.add(joints);
            open.addAll(joints.open());
            serving.addAll(joints.serving());
        }
        Map<List<?>, Map<PoolPiece.Site, PieceWalk.Joint>> faults = new LinkedHashMap<>();
        for (PieceWalk.Joint joint : open) {
            // A pool that serves other jigsaws is sound, and the fault is then this template's.
            boolean isShared = serving.contains(joint.pool());
            PoolPiece.Site site = joint.site();
            if (all.stream().noneMatch(each -> each.entries().contains(site))
                    && all.stream().noneMatch(each -> each.joined().contains(List.of(site, joint.pool())))
                    && !VanillaLooseEnds.has(joint.piece(), joint.jigsaw())
                    && (!isShared || survey.checkedFile(joint.piece().template).isPresent())) {
                faults.computeIfAbsent(cause(joint, isShared), first -> new LinkedHashMap<>())
                        .putIfAbsent(joint.site(), joint);
            }
        }
        Set<Id> blamed = new HashSet<>();
        for (Map<PoolPiece.Site, PieceWalk.Joint> same : faults.values()) {
            List<PieceWalk.Joint> joints = List.copyOf(same.values());
            new JigsawFault(survey, joints).finding(context).ifPresent(reporter::report);
            blamed.add(joints.get(0).pool());
        }
        if (!survey.walks().isEmpty()) {
            new IdlePieces(survey, blamed).report(reporter);
        }
    }

    private static Joints joints(StackContext context, PieceWalk walk) {
        Joints joints = new Joints(entries(context, walk), new HashSet<>(), new HashSet<>(), new ArrayList<>());
        for (PieceWalk.Joint joint : walk.joints) {
            if (isFault(context, walk, joint)) {
                joints.open().add(joint);
            } else {
                joints.joined().add(List.of(joint.site(), joint.pool()));
                joints.serving().add(joint.pool());
            }
        }
        // Most are excused within their own structure.
        joints.open().removeIf(joint -> joints.entries().contains(joint.site()));
        return joints;
    }

    /** What jigsaws have in common that one edit mends. */
    private static List<?> cause(PieceWalk.Joint joint, boolean isShared) {
        PoolOffer.Verdict verdict = joint.offer().verdict();
        if (verdict == PoolOffer.Verdict.EMPTY_POOL || verdict == PoolOffer.Verdict.EMPTY_FALLBACK) {
            return List.of(joint.pool());
        }
        boolean isInward = verdict == PoolOffer.Verdict.NO_ROOM && PieceLink.facesInward(joint.piece(), joint.jigsaw());
        return List.of(
                joint.pool(),
                verdict,
                joint.jigsaw().target(),
                isInward,
                isShared || isInward ? joint.site().template() : "");
    }

    private static boolean isFault(StackContext context, PieceWalk walk, PieceWalk.Joint joint) {
        boolean hasMod = context.stack().packs().hasMod();
        return switch (joint.offer().verdict()) {
            case SOUND, NO_POOL -> false;
            // Packs empty vanilla's pools to be rid of their pieces, and mods fill their own as the game starts.
            case EMPTY_POOL ->
                !joint.offer().candidates().isEmpty()
                        || !(hasMod
                                || joint.pool().path().matches("(.*/)?empty")
                                || context.catalogue().contains(Key.of(Registry.TEMPLATE_POOL, joint.pool())));
            // A mod's structure may let pieces overlap.
            case NO_ROOM -> walk.layout != null;
            default -> true;
        };
    }

    /** The jigsaws by which their own piece can be attached. Their pool is often left filled in, and never gives anything. */
    private static Set<PoolPiece.Site> entries(StackContext context, PieceWalk walk) {
        Set<PoolPiece.Site> entries = new HashSet<>();
        Set<List<?>> asked = new HashSet<>();
        for (PieceWalk.Joint joint : walk.joints) {
            JigsawBlock jigsaw = joint.jigsaw();
            if (asked.add(List.of(joint.pool(), jigsaw.target(), jigsaw.front()))) {
                joint.offer()
                        .accepted()
                        .forEach(child -> addJigsaws(child, entry -> PieceLink.accepts(jigsaw, entry), entries));
            }
        }
        Ref anchor = walk.layout == null ? null : walk.layout.startJigsaw();
        Predicate<JigsawBlock> mayBeEntry = walk.structure == null
                ? ofUnknownParents(context)
                : jigsaw -> anchor != null
                        && anchor.id().equals(jigsaw.name())
                        && jigsaw.target().equals(JigsawBlock.EMPTY);
        walk.startPools.forEach(pool -> pool.pieces().forEach(piece -> addJigsaws(piece, mayBeEntry, entries)));
        return entries;
    }

    /** Anything may lead to a pool that no structure is seen to. It would take a jigsaw without a name only as the packs' own do. */
    private static Predicate<JigsawBlock> ofUnknownParents(StackContext context) {
        boolean takesNameless =
                context.templates().size() < context.templateFiles().size()
                        || context.templates().stream()
                                .flatMap(template -> template.outline().jigsaws().stream())
                                .anyMatch(parent -> parent.target().equals(JigsawBlock.EMPTY)
                                        && !parent.pool().equals(JigsawBlock.EMPTY));
        return jigsaw -> takesNameless || !JigsawBlock.EMPTY.equals(jigsaw.name());
    }

    private static void addJigsaws(PoolPiece piece, Predicate<JigsawBlock> wanted, Set<PoolPiece.Site> sites) {
        piece.jigsaws.stream()
                .filter(wanted)
                .forEach(jigsaw -> piece.site(jigsaw).ifPresent(sites::add));
    }
}
