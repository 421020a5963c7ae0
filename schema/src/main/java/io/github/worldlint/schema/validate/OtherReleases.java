package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds which other releases read a type, a field or a value that the release at hand does not. */
@SuppressWarnings("ReferenceEquality") // A part that releases name differently is one and the same schema.
final class OtherReleases {
    /**
     * A name that other releases have.
     *
     * @param here what this release calls the same thing
     * @param instead what to write where a later release's part has no such name; may be empty
     */
    record Spelling(List<Release> releases, Optional<String> here, String instead) {}

    private OtherReleases() {}

    static Optional<Spelling> ofField(Fields fields, String key) {
        Keywords rules = fields.rules();
        return spelling(
                rules.shape.release(),
                rules.properties,
                release -> formIn(release, fields)
                        .map(form -> key.equals(form.keywords().discriminator)
                                ? form
                                : typed(form, fields).shape.member(key)));
    }

    static Optional<Spelling> ofType(Keywords family, Json.Obj object) {
        return spelling(
                family.shape.release(),
                family.types,
                release -> Optional.ofNullable(family.shape.in(release).form(object))
                        .map(form -> form.variant(object)));
    }

    static Optional<Spelling> ofAttribute(Keywords map, Id id) {
        return spelling(
                map.shape.release(),
                map.properties,
                release -> Optional.ofNullable(map.shape.in(release).member(id.toString())));
    }

    /** The fields that an object has in another release; empty if that one lacks its type or its form. */
    static Optional<Keywords> keywordsIn(Release release, Fields fields) {
        return formIn(release, fields).map(form -> typed(form, fields));
    }

    private static Optional<Shape> formIn(Release release, Fields fields) {
        Shape shape = fields.rules().shape;
        return fields.rules().isType && !Versioned.exists(shape.source(), release)
                ? Optional.empty()
                : Optional.ofNullable(shape.in(release).form(fields.object()));
    }

    /** An object without a type here may have one in another release. */
    private static Keywords typed(Shape form, Fields fields) {
        return Objects.requireNonNullElse(form.variant(fields.object()), form).keywords();
    }

    /** A sentence, after a space, that names the other releases which take a refused value; empty if none does. */
    static String taking(Shape place, Json value) {
        return remark(others(place.release())
                .filter(release -> place.in(release).accepts(value))
                .toList());
    }

    /** As {@link #taking}, for a value that is out of range and so is of interest only where the range has grown. */
    static String laterTaking(Shape place, Json value) {
        return remark(others(place.release())
                .filter(release ->
                        place.release().isBefore(release) && place.in(release).accepts(value))
                .toList());
    }

    private static String remark(List<Release> releases) {
        return releases.isEmpty() ? "" : " The game takes that only " + Words.period(releases) + ".";
    }

    static Stream<Release> others(Release release) {
        return Release.all().stream().filter(other -> other != release);
    }

    private static Optional<Spelling> spelling(
            Release release, Map<String, Shape> own, Function<Release, Optional<Shape>> lookUp) {
        List<Release> releases =
                others(release).filter(other -> lookUp.apply(other).isPresent()).toList();
        if (releases.isEmpty()) {
            return Optional.empty();
        }
        Shape there = lookUp.apply(releases.get(0)).orElseThrow();
        Optional<String> here = own.keySet().stream()
                .filter(name -> Objects.requireNonNull(own.get(name)).source() == there.source())
                .findFirst();
        return Optional.of(
                new Spelling(releases, here, release.isBefore(releases.get(0)) ? there.own("x-instead") : ""));
    }
}
