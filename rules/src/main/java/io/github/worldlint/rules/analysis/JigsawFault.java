package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.TemplateContents;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why some jigsaws that ask the same of one pool get nothing, and where to mend that. */
final class JigsawFault {
    private static final int NOTED = 4;

    private final JigsawSurvey survey;
    private final List<PieceWalk.Joint> joints;
    private final PieceWalk.Joint first;
    private final JigsawBlock jigsaw;
    private final PiecePool pool;

    /** @param joints each of another jigsaw, all with the same pool and verdict */
    JigsawFault(JigsawSurvey survey, List<PieceWalk.Joint> joints) {
        this.survey = survey;
        this.joints = joints;
        first = joints.get(0);
        jigsaw = first.jigsaw();
        pool = survey.pool(first.pool()).orElseThrow();
    }

    static String where(PieceWalk.Joint joint) {
        return "the jigsaw at " + CheckedTemplate.position(joint.jigsaw().position()) + " of "
                + joint.piece().name();
    }

    /** Empty if no file that could mend it is a checked pack's. */
    Optional<Finding> finding(StackContext context) {
        Optional<Finding> finding = switch (first.offer().verdict()) {
            case EMPTY_POOL -> emptyPool();
            case EMPTY_FALLBACK -> emptyFallback();
            case NAME -> name(context);
            case LATER_ELEMENT -> laterElement();
            case FACING -> facing();
            case NO_ROOM -> noRoom();
            case SOUND, NO_POOL -> Optional.empty();
        };
        return finding.map(this::withOthers);
    }

    private Optional<Finding> emptyPool() {
        boolean hasFallback = !first.offer().candidates().isEmpty();
        return at(
                Optional.of(pool.model().at()),
                "its pool `" + pool.id() + "` has no elements"
                        + (hasFallback ? ", and the game then does not try the fallback" : ""),
                "Add an element to the pool. To join nothing on purpose, add an `empty_pool_element`.");
    }

    private Optional<Finding> emptyFallback() {
        return at(
                Optional.of(pool.model().fallback().at()),
                "the game passes over its pool `" + pool.id() + "`, whose fallback `"
                        + pool.fallback().orElseThrow() + "` has no elements",
                "Write `minecraft:empty` as the fallback, or add an element to it.");
    }

    private Optional<Finding> name(StackContext context) {
        List<PoolPiece> candidates = first.offer().candidates();
        List<JigsawBlock> offered =
                candidates.stream().flatMap(piece -> piece.jigsaws.stream()).toList();
        SortedSet<Id> names = offered.stream()
                .map(JigsawBlock::name)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
        Id target = jigsaw.target();
        String problem = "its target is `" + target + "`, and no piece of the pool `" + pool.id()
                + "` has a jigsaw of that name";
        for (PoolPiece piece :
                Stream.concat(Stream.of(first.piece()), candidates.stream()).toList()) {
            Optional<TemplateContents.MalformedId> malformed =
                    Optional.ofNullable(piece.template).flatMap(context::outline).stream()
                            .flatMap(outline -> outline.contents().malformedIds().stream())
                            .filter(id -> piece == first.piece()
                                    ? id.key().equals("target") && id.jigsaw().equals(jigsaw.position())
                                    : id.key().equals("name"))
                            .findFirst();
            if (malformed.isPresent()) {
                TemplateContents.MalformedId id = malformed.get();
                return at(
                        survey.checkedFile(piece.template),
                        problem,
                        "The " + id.key() + " `" + id.written() + "` at " + CheckedTemplate.position(id.jigsaw())
                                + " of " + piece.name()
                                + " is no id, and reads as `minecraft:empty`. Use only lower-case letters, digits and `_.-/`.");
            }
        }
        return at(Optional.empty(), problem, nameRemedy(offered, names));
    }

    private String nameRemedy(List<JigsawBlock> offered, SortedSet<Id> names) {
        Id target = jigsaw.target();
        if (offered.isEmpty()) {
            return "They have no jigsaw at all. Give each one whose `name` is that target.";
        }
        Optional<Id> namesake =
                names.stream().filter(name -> name.path().equals(target.path())).findFirst();
        if (namesake.isPresent()) {
            return "Did you mean `" + namesake.get() + "`?"
                    + (target.isMinecraft() || namesake.get().isMinecraft()
                            ? " An id without a namespace means `minecraft`."
                            : "");
        } else if (offered.stream().anyMatch(entry -> entry.target().equals(target))
                && !target.equals(JigsawBlock.EMPTY)) {
            return "One has it as its `target`, which plays no part there. Write it as that jigsaw's `name`.";
        } else if (names.contains(jigsaw.name()) && !JigsawBlock.EMPTY.equals(jigsaw.name())) {
            return "One is named `" + jigsaw.name()
                    + "`, as this jigsaw itself is. Write that as this jigsaw's `target`.";
        }
        return Nearest.id(target, names)
                .map(near -> "Did you mean `" + near + "`?")
                .orElse("Make the target one of their names, or rename their jigsaws. They have "
                        + Words.list(
                                names.stream().map(name -> "`" + name + "`").toList(), NOTED) + ".");
    }

    private Optional<Finding> laterElement() {
        PoolPiece list = first.offer().candidates().stream()
                .filter(piece -> PoolOffer.isInLaterElement(jigsaw, piece))
                .findFirst()
                .orElseThrow();
        return at(
                Optional.of(list.element.at()),
                "the only jigsaw named `" + jigsaw.target() + "` in the pool `" + pool.id()
                        + "` is in a later element of a list, and the game sees only those of the first",
                "Move the template with that jigsaw to the front of the list.");
    }

    private Optional<Finding> facing() {
        PoolPiece child = first.offer().candidates().stream()
                .filter(piece -> piece.jigsaws.stream().anyMatch(jigsaw::targets))
                .findFirst()
                .orElseThrow();
        JigsawBlock entry =
                child.jigsaws.stream().filter(jigsaw::targets).findFirst().orElseThrow();
        return at(
                Optional.empty(),
                "it faces " + jigsaw.front().word() + ", and no jigsaw named `" + jigsaw.target() + "` in the pool `"
                        + pool.id() + "` faces " + needed(jigsaw) + ". That of " + child.name() + ", at "
                        + CheckedTemplate.position(entry.position()) + ", faces "
                        + entry.front().word(),
                "Turn one of the two. Pieces rotate only around the vertical, so up joins down, and sideways joins sideways.");
    }

    private static String needed(JigsawBlock jigsaw) {
        return jigsaw.front().isHorizontal()
                ? "sideways"
                : jigsaw.front().opposite().word();
    }

    private Optional<Finding> noRoom() {
        PoolPiece child = first.offer().accepted().get(0);
        if (PieceLink.facesInward(first.piece(), jigsaw)) {
            return at(
                    Optional.empty(),
                    "it faces " + jigsaw.front().word() + " into its own template, and no piece of the pool `"
                            + pool.id() + "` has room in that box of " + size(first.piece()) + ". " + child.name()
                            + " is " + size(child),
                    "Move the jigsaw to the edge of its template and face it outward, or enlarge the template until the piece fits inside.");
        }
        JigsawBlock entry = child.jigsaws.stream()
                .filter(each -> PieceLink.accepts(jigsaw, each))
                .findFirst()
                .orElseThrow();
        return at(
                survey.checkedFile(child.template),
                "each piece of the pool `" + pool.id()
                        + "` would overlap that template, and so has no room. The jigsaw at "
                        + CheckedTemplate.position(entry.position()) + " of " + child.name() + " faces "
                        + entry.front().word() + " into its own box of " + size(child),
                "Move that jigsaw to the edge of its template, and face it outward. Air counts as part of a template's box.");
    }

    private static String size(PoolPiece piece) {
        return piece.size.x() + " x " + piece.size.y() + " x " + piece.size.z();
    }

    /** @param best the place to edit, where that is not the jigsaw's own template */
    private Optional<Finding> at(Optional<Location> best, String reason, String remedy) {
        return Stream.of(
                        best.stream(),
                        survey.checkedFile(first.piece().template).stream(),
                        Stream.of(pool.model().at()),
                        first.offer().candidates().stream()
                                .flatMap(piece -> survey.checkedFile(piece.template).stream()))
                .flatMap(places -> places)
                .filter(Location::isChecked)
                .findFirst()
                .map(place -> JigsawNeverConnects.RULE
                        .at(place, "Nothing can join " + where(first) + ": " + reason + ".", remedy)
                        .withSubject(pool.id() + " " + jigsaw.target() + " "
                                + Words.name(first.offer().verdict())));
    }

    private Finding withOthers(Finding finding) {
        List<String> others = joints.stream()
                .skip(1)
                .map(joint -> CheckedTemplate.position(joint.jigsaw().position()) + " of "
                        + joint.piece().name())
                .toList();
        return others.isEmpty() ? finding : finding.withNote("The same holds at " + Words.list(others, NOTED) + ".");
    }
}
