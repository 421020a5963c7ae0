package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Release;
import java.lang.module.ModuleDescriptor.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The game versions that a mod accepts.
 *
 * @param versions those that are supported
 * @param reachesEarlier whether it accepts any before the oldest supported one
 * @param reachesLater whether it accepts any after the newest
 */
record VersionRange(Set<String> versions, boolean reachesEarlier, boolean reachesLater) {
    private static final List<String> SUPPORTED = Release.all().stream()
            .flatMap(release -> release.versions().stream())
            .toList();

    /** Numbers, then a wildcard or the start of a pre-release's or a build's name. */
    private static final Pattern VERSION =
            Pattern.compile("(\\d{1,8}(?:\\.\\d{1,8}){0,7})(?:((?:\\.[xX*]){1,7})|(-)\\S*|\\+\\S*)?");

    private static final Pattern COMPARISON = Pattern.compile("(>=|<=|[<>=~^]?)(.*)");
    private static final Pattern INTERVAL = Pattern.compile("([\\[(])([^,]*)(?:,([^,]*))?([\\])])");

    /**
     * Reads Fabric's and Quilt's form, such as {@code >=1.21 <1.22}, {@code ~1.21.4} or {@code 1.21.x}.
     *
     * @param implied the operator of a version that has none
     * @return empty if it is {@code *} or unreadable
     */
    static Optional<VersionRange> ofComparisons(String text, String implied) {
        return allOf(Arrays.stream(text.strip().split("\\s+"))
                .filter(term -> !term.equals("*"))
                .map(term -> comparison(term, implied))
                .toList());
    }

    /**
     * Reads Maven's form, which Forge and NeoForge use, such as {@code [1.21,1.21.2),[1.21.4]}.
     *
     * @return empty if it is unreadable or a bare version, which is only a preference and accepts every other
     */
    static Optional<VersionRange> ofIntervals(String text) {
        return anyOf(Arrays.stream(text.replaceAll("\\s", "").split("(?<=[\\])]),"))
                .map(VersionRange::interval)
                .toList());
    }

    /** Empty if there is no part, or one is empty. */
    static Optional<VersionRange> anyOf(List<Optional<VersionRange>> parts) {
        return combine(parts, Boolean::logicalOr);
    }

    /** Empty if there is no part, or one is empty. */
    static Optional<VersionRange> allOf(List<Optional<VersionRange>> parts) {
        return combine(parts, Boolean::logicalAnd);
    }

    /** The releases of which it accepts any version, oldest first. */
    List<Release> releases() {
        return Release.all().stream()
                .filter(release -> !Collections.disjoint(release.versions(), versions))
                .toList();
    }

    private static Optional<VersionRange> combine(
            List<Optional<VersionRange>> parts, BiPredicate<Boolean, Boolean> logic) {
        if (parts.contains(Optional.<VersionRange>empty())) {
            return Optional.empty();
        }
        return parts.stream()
                .flatMap(Optional::stream)
                .reduce((left, right) -> new VersionRange(
                        supported(version ->
                                logic.test(left.versions.contains(version), right.versions.contains(version))),
                        logic.test(left.reachesEarlier, right.reachesEarlier),
                        logic.test(left.reachesLater, right.reachesLater)));
    }

    private static Optional<VersionRange> comparison(String term, String implied) {
        Matcher parts = COMPARISON.matcher(term);
        Matcher version = VERSION.matcher(parts.matches() ? parts.group(2) : "");
        if (!version.matches()) {
            return Optional.empty();
        }
        String operator = parts.group(1).isEmpty() ? implied : parts.group(1);
        String text = version.group();
        List<String> numbers = List.of(version.group(1).split("\\."));
        if (version.group(2) != null && !operator.startsWith("<") && !operator.startsWith(">")) {
            return sameUpTo(text, numbers, numbers.size());
        }
        return switch (operator) {
            case ">=", ">" -> from(text, operator.equals(">="));
            case "<=", "<" -> to(text, operator.equals("<="));
            case "~" -> sameUpTo(text, numbers, 2);
            case "^" -> sameUpTo(text, numbers, 1);
            default -> allOf(List.of(from(text, true), to(text, true)));
        };
    }

    /** From a version on, while its first {@code count} numbers stay the same. */
    private static Optional<VersionRange> sameUpTo(String lowest, List<String> numbers, int count) {
        List<String> end = new ArrayList<>(
                Stream.concat(numbers.stream(), Stream.of("0")).limit(count).toList());
        end.set(count - 1, String.valueOf(Integer.parseInt(end.get(count - 1)) + 1));
        return allOf(List.of(from(lowest, true), to(String.join(".", end), false)));
    }

    private static Optional<VersionRange> interval(String text) {
        Matcher parts = INTERVAL.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String low = parts.group(2);
        String high = parts.group(3) == null ? low : parts.group(3);
        List<Optional<VersionRange>> bounds = new ArrayList<>();
        if (!low.isEmpty()) {
            bounds.add(from(low, parts.group(1).equals("[")));
        }
        if (!high.isEmpty()) {
            bounds.add(to(high, parts.group(4).equals("]")));
        }
        return allOf(bounds);
    }

    private static Optional<VersionRange> from(String text, boolean isIncluded) {
        return version(text)
                .map(bound -> new VersionRange(
                        supported(
                                version -> compare(version, bound) > 0 || (isIncluded && compare(version, bound) == 0)),
                        compare(Release.oldest().first(), bound) > 0,
                        true));
    }

    private static Optional<VersionRange> to(String text, boolean isIncluded) {
        return version(text)
                .map(bound -> new VersionRange(
                        supported(
                                version -> compare(version, bound) < 0 || (isIncluded && compare(version, bound) == 0)),
                        true,
                        compare(Release.latest().last(), bound) < 0));
    }

    /** It is only compared with full releases, so all pre-releases of one version may count as one. */
    private static Optional<Version> version(String text) {
        Matcher parts = VERSION.matcher(text);
        return parts.matches()
                ? Optional.of(Version.parse(parts.group(1) + (parts.group(3) == null ? "" : "-pre")))
                : Optional.empty();
    }

    private static int compare(String version, Version bound) {
        return Version.parse(version).compareTo(bound);
    }

    private static Set<String> supported(Predicate<String> isAccepted) {
        return SUPPORTED.stream().filter(isAccepted).collect(Collectors.toUnmodifiableSet());
    }
}
