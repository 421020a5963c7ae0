package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One change of format: how to recognise the old form, what the game now does with it, what to write instead, and the
 * rewrite that does so. Keys are dotted paths from the node.
 *
 * <p>One rewrite, given by {@link #edit}, serves lowering, {@code migrate} and the hint's fix. Where they need different
 * results, {@link #lowering} and {@link #porting} override it. Only the latter can reach beyond the document.
 */
public final class Change {
    private final Release since;
    private List<String> types = List.of();
    private List<String> oldKeys = List.of();
    private List<String> newKeys = List.of();
    private boolean untyped;
    private boolean lacking;
    private boolean lookalike;
    private boolean opaque;
    private boolean snapshot;
    private String version;
    private @Nullable Predicate<Json> condition;
    private @Nullable Predicate<Json> superseded;
    private @Nullable String loss;
    private Predicate<Json> loads = node -> false;
    private Release loadsUntil = Release.latest();
    private Predicate<Json> harmless = node -> false;
    private Predicate<Json> fixable = node -> true;
    private String instead = "does the same by default";
    private boolean guess;
    private String remedy = "";
    private @Nullable String earlierRemedy;
    private @Nullable List<String> earlierKeys;
    private @Nullable BiFunction<Draft, LocalPort, Json> rewrite;
    private @Nullable BiFunction<Draft, LocalPort, Json> lowering;
    private @Nullable BiFunction<Draft, Port, Json> porting;

    private Change(Release since) {
        this.since = since;
        this.version = since.first();
    }

    /** A change of a version that is not supported itself. */
    static Change beforeOldest(String version) {
        Change change = new Change(Release.oldest());
        change.version = version;
        return change;
    }

    public static Change in(Release since) {
        return new Change(since);
    }

    /** A spelling that no release had. */
    static Change inSnapshots() {
        Change change = new Change(Release.V26_3);
        change.snapshot = true;
        return change;
    }

    /** Types that are gone, whatever fields they have. */
    public Change oldType(String... names) {
        return ofType(names).opaque();
    }

    /** Narrows the change to nodes of these types. */
    public Change ofType(String... names) {
        types = List.of(names);
        return this;
    }

    /** For a kind of node whose {@code type} names something else, so that a mod's id there does not make it a mod's. */
    public Change untyped() {
        untyped = true;
        return this;
    }

    /** Keys of which any one shows the old form. */
    public Change oldKeys(String... paths) {
        oldKeys = List.of(paths);
        return this;
    }

    /** The keys that took the old ones' place. */
    Change newKeys(String... paths) {
        newKeys = List.of(paths);
        return this;
    }

    /** An old form that shows only in a missing key. It gets no hint, since a slip in a new file looks the same. */
    Change lacking(String... paths) {
        lacking = true;
        return newKeys(paths);
    }

    /** An old form that is also a valid new one. It gets no hint, and is rewritten only in files older than it. */
    public Change lookalike() {
        lookalike = true;
        return this;
    }

    /** Nothing else about such a node can be judged. */
    Change opaque() {
        opaque = true;
        return this;
    }

    public Change when(Predicate<Json> test) {
        condition = test;
        return this;
    }

    /** Tells when the new form stands beside the old, where {@link #newKeys} cannot. */
    Change supersededWhen(Predicate<Json> test) {
        superseded = test;
        return this;
    }

    /** The game loads the old form, with this consequence. Any other old form is fatal. */
    Change silent(String consequence) {
        return silentWhen(node -> true, consequence);
    }

    /** The game loads such nodes, with this consequence, and refuses the others. */
    Change silentWhen(Predicate<Json> test, String consequence) {
        loads = test;
        loss = consequence;
        return this;
    }

    /** The game loads the old form up to a release, with this consequence, and refuses it later. */
    Change silentUntil(Release last, String consequence) {
        loadsUntil = last;
        return silent(consequence);
    }

    /** Tells when the ignored key asks for no more than the game does anyway. */
    Change harmlessWhen(Predicate<Json> test) {
        harmless = test;
        return this;
    }

    /** @param what what the game does instead, where that is no plain default */
    Change harmlessWhen(Predicate<Json> test, String what) {
        instead = what;
        return harmlessWhen(test);
    }

    /** Narrows the fix to the nodes that the rewrite is right for without the changes before it. */
    Change fixWhen(Predicate<Json> test) {
        fixable = test;
        return this;
    }

    /** The fix may not be what the author meant. */
    Change guess() {
        guess = true;
        return this;
    }

    /** The new form before 26.3, where that changed again. */
    Change sayEarlier(String words) {
        earlierRemedy = words;
        return this;
    }

    /** The keys that took the old ones' place before 26.3, where they changed again. */
    Change newKeysEarlier(String... paths) {
        earlierKeys = List.of(paths);
        return this;
    }

    /** The 26.3 form, in words. A change that gets no rewrite is left to be made by hand. */
    public Change say(String words) {
        remedy = words;
        return this;
    }

    /** The rewrite that changes the node's form and nothing else. */
    public Change edit(BiConsumer<Draft, LocalPort> edit) {
        return replace(editing(edit));
    }

    Change replace(BiFunction<Draft, LocalPort, Json> replacement) {
        rewrite = replacement;
        return this;
    }

    /** The rewrite for lowering, which may use spellings that 26.3 lacks. */
    public Change lowering(BiConsumer<Draft, LocalPort> edit) {
        lowering = editing(edit);
        return this;
    }

    /** Lowering keeps the old form. */
    Change notLowered() {
        return lowering((node, port) -> {});
    }

    /** The rewrite for {@code migrate}, which must stay within the 26.3 format and follows vanilla's ids. */
    public Change porting(BiConsumer<Draft, Port> edit) {
        return portingTo(editing(edit));
    }

    Change portingTo(BiFunction<Draft, Port, Json> replacement) {
        porting = replacement;
        return this;
    }

    private static <P> BiFunction<Draft, P, Json> editing(BiConsumer<Draft, P> edit) {
        return (node, port) -> {
            edit.accept(node, port);
            return node.json();
        };
    }

    /** Old keys, each followed by its new name. */
    Change renames(String... pairs) {
        List<String> from = new ArrayList<>();
        List<String> to = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            from.add(pairs[i]);
            to.add(pairs[i + 1]);
            words.add(quote(pairs[i]) + " to " + quote(pairs[i + 1]));
        }
        oldKeys = from;
        newKeys = to;
        return say("Rename " + String.join(" and ", words) + ".").edit((node, port) -> {
            for (int i = 0; i < from.size(); i++) {
                node.rename(from.get(i), to.get(i));
            }
        });
    }

    Change renamesType(String from, String to) {
        return oldType(from)
                .say("Write the type " + quote("minecraft:" + to) + ".")
                .edit((node, port) -> node.retype(to));
    }

    /** What a node tells of its age, if it has the old form and not the new one beside it. */
    public Optional<Evidence> evidence(Json node) {
        boolean dates = !lookalike
                && matches(node, Nodes.type(node))
                && !isSuperseded(node, Release.newest())
                && !isSuperseded(node, since);
        return dates ? Optional.of(new Evidence(since, !loads(node, Release.newest()))) : Optional.empty();
    }

    /** What the rewrite does, in words. */
    public String description() {
        String what = oldKeys.isEmpty() ? String.join(", ", types) : lastSegment(oldKeys.get(0));
        return what.isEmpty() || remedy.contains(quote(what)) ? remedy : what + ": " + remedy;
    }

    /** Ports a node if it has the old form, whatever release it is said to be for; else gives the node itself. */
    public Json port(Json node, Port port) {
        if ((lookalike && !port.source().isBefore(since)) || !matches(node, Nodes.type(node))) {
            return node;
        }
        if (porting != null) {
            return porting.apply(Draft.of(node), port);
        }
        if (rewrite == null) {
            port.note(node.at(), "This cannot be ported automatically.", description());
            return node;
        }
        return rewrite.apply(Draft.of(node), port);
    }

    /**
     * Lowers a node if its release is older than the change; else gives the node itself.
     *
     * @param type the node's, by {@link Nodes#type}
     */
    public Json lower(Json node, String type, LocalPort port) {
        BiFunction<Draft, LocalPort, Json> chosen = lowering != null ? lowering : rewrite;
        boolean applies = !snapshot && port.source().isBefore(since) && matches(node, type);
        return applies && chosen != null ? chosen.apply(Draft.of(node), port) : node;
    }

    /** Where a node that has the old form shows it: the value of the old key, or else the whole node. */
    public Location place(Json node) {
        return firstOldKey(node)
                .flatMap(key -> Nodes.find(node, key))
                .orElse(node)
                .at();
    }

    boolean matches(Json node, String type) {
        if (!(node instanceof Json.Obj)
                || (!untyped && type.contains(":"))
                || !(types.isEmpty() || types.contains(type))) {
            return false;
        }
        boolean shows = lacking
                ? !hasAll(node, newKeys)
                : oldKeys.isEmpty() || firstOldKey(node).isPresent();
        return shows && (condition == null || condition.test(node));
    }

    boolean hasFix(Json node, Release release) {
        return rewrite != null
                && !lookalike
                && isMadeBy(release)
                && matches(node, Nodes.type(node))
                && fixable.test(node);
    }

    /** As {@link #port}, for a change that needs nothing beyond the node. */
    public Json portLocally(Json node, LocalPort port) {
        boolean applies = (!lookalike || port.source().isBefore(since)) && matches(node, Nodes.type(node));
        return applies && rewrite != null ? rewrite.apply(Draft.of(node), port) : node;
    }

    /** Makes the change within the node's file, if it can be made there; else gives the node itself. */
    Json fix(Json node, LocalPort port) {
        return rewrite != null && hasFix(node, port.target()) ? rewrite.apply(Draft.of(node), port) : node;
    }

    String fixTitle(Json node, Release release) {
        return (isSuperseded(node, release) ? "Remove " : "Replace ") + quote(oldName(node));
    }

    boolean isGuess() {
        return guess;
    }

    /** Whether nothing is lost by the old form, which may then be there for an older release. */
    boolean isLeftover(Json node, Release release) {
        return isSuperseded(node, release) || (loads(node, release) && harmless.test(node));
    }

    boolean isMadeBy(Release release) {
        return !release.isBefore(since);
    }

    boolean hasHint() {
        return !lacking && !lookalike;
    }

    boolean isOpaque(Json node) {
        return opaque && !isSuperseded(node, Release.newest());
    }

    /** The hint for a node that {@link #matches}. */
    Finding finding(Json node, Release release) {
        Optional<String> key = firstOldKey(node);
        Location at = Nodes.find(node, key.orElse("type")).orElse(node).at();
        String old = (key.isPresent() ? "" : "The type ")
                + quote(oldName(node))
                + (snapshot ? " existed only in snapshots" : " is the form from before " + version);
        boolean isIgnored = loads(node, release);
        Finding finding = isLeftover(node, release)
                ? LoadRules.OUTDATED_FORMAT.warning(
                        at,
                        old + ". The game ignores it and "
                                + (isSuperseded(node, release) ? "reads the new form beside it." : instead + "."),
                        "Remove it, unless this file also serves older releases.")
                : LoadRules.OUTDATED_FORMAT.error(
                        at,
                        old + (isIgnored ? ". The file loads, but " + loss + "." : ", and the game refuses it."),
                        earlierRemedy != null && release.isBefore(Release.V26_3) ? earlierRemedy : remedy);
        return finding.withSubject(Hints.subject(version, !isIgnored, oldName(node)));
    }

    /** The keys whose presence or absence is this change and no further fault. */
    List<Hints.Explained> explained(Json node, Release release) {
        List<String> paths = new ArrayList<>(oldKeys);
        newKeys(release).stream()
                .filter(path -> Nodes.find(node, path).isEmpty())
                .forEach(paths::add);
        List<Hints.Explained> explained = new ArrayList<>();
        for (String path : paths) {
            int dot = path.lastIndexOf('.');
            Optional<Json> owner = dot < 0 ? Optional.of(node) : Nodes.find(node, path.substring(0, dot));
            owner.ifPresent(found -> explained.add(new Hints.Explained(found, lastSegment(path))));
        }
        return explained;
    }

    private boolean loads(Json node, Release release) {
        return !loadsUntil.isBefore(release) && loads.test(node);
    }

    private boolean isSuperseded(Json node, Release release) {
        List<String> keys = newKeys(release);
        return superseded != null ? superseded.test(node) : !keys.isEmpty() && hasAll(node, keys);
    }

    private List<String> newKeys(Release release) {
        return earlierKeys != null && release.isBefore(Release.V26_3) ? earlierKeys : newKeys;
    }

    private String oldName(Json node) {
        return firstOldKey(node).map(Change::lastSegment).orElse(Nodes.type(node));
    }

    private Optional<String> firstOldKey(Json node) {
        for (String path : oldKeys) {
            if (Nodes.find(node, path).isPresent()) {
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }

    private static boolean hasAll(Json node, List<String> paths) {
        return paths.stream().allMatch(path -> Nodes.find(node, path).isPresent());
    }

    private static String lastSegment(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    static String quote(String name) {
        return "`" + name + "`";
    }
}
