package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and says what would have worked. */
final class Arguments {
    private static final String WHOLE = "[-+]?[0-9]+";

    private Arguments() {}

    /** A whole number of at least 1. */
    static final class Positive implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int value = integers(text, "N")[0];
            if (value < 1) {
                throw new TypeConversionException("it must be at least 1, but is " + value + ".");
            }
            return value;
        }
    }

    /** Text is refused rather than hashed, since a mistyped number would silently be another world. */
    static final class Seed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            String typed = text.strip();
            try {
                return Long.valueOf(typed);
            } catch (NumberFormatException e) {
                throw new TypeConversionException("'" + text + "' is not a whole number of 64 bits."
                        + (typed.isEmpty() ? "" : " Typed into the game, it gives the seed " + typed.hashCode() + "."));
            }
        }
    }

    static final class FailOn implements ITypeConverter<Severity> {
        @Override
        public Severity convert(String text) {
            return oneOf(text, List.of(Severity.ERROR, Severity.WARNING));
        }
    }

    static final class StageName implements ITypeConverter<ChunkStage> {
        @Override
        public ChunkStage convert(String text) {
            return oneOf(text, List.of(ChunkStage.values()));
        }
    }

    static final class TextOrJson implements ITypeConverter<Format> {
        @Override
        public Format convert(String text) {
            return oneOf(text, List.of(Format.TEXT, Format.JSON));
        }
    }

    static Id id(String text) {
        return Id.parse(text)
                .orElseThrow(() -> new TypeConversionException(
                        "'" + text + "' is not an id. Write one in lower case, such as minecraft:overworld."));
    }

    /** One of some constants, each written as it prints. */
    static <T> T oneOf(String text, List<T> options) {
        return options.stream()
                .filter(option -> option.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'" + text + "' is not one of "
                        + options.stream().map(Object::toString).collect(Collectors.joining(", ")) + "."));
    }

    /** @param form names each of the numbers between commas, such as {@code X,Y,Z} */
    static int[] integers(String text, String form) {
        String[] parts = text.split(",", -1);
        int count = form.split(",").length;
        String refusal = "'" + text + "' is not "
                + (count == 1 ? "a whole number." : form + " in whole numbers, with commas between.");
        if (parts.length != count) {
            throw new TypeConversionException(refusal);
        }
        try {
            return Arrays.stream(parts)
                    .map(String::strip)
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (NumberFormatException e) {
            boolean areWhole =
                    Arrays.stream(parts).allMatch(part -> part.strip().matches(WHOLE));
            throw new TypeConversionException(areWhole ? "'" + text + "' is far out of range." : refusal);
        }
    }
}
