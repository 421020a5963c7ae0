package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Reads {@code catalogue.txt}, which {@code CatalogueGenerator} writes.
 *
 * <p>The first line lists each section with its length, so that none has to be searched for. A section is a heading and
 * a line for each fact. A line that holds only in some releases ends in their range: {@code chain @..1.21.8}.
 */
final class CatalogueFile {
    static final String RANGE_MARK = " @";
    static final String RANGE_DOTS = "..";

    private record Span(int start, int end) {}

    private static final String TEXT = load();
    private static final Map<String, Span> SECTIONS = index();

    private CatalogueFile() {}

    /** The lines of a section that hold in a release, without their ranges. */
    static List<String> lines(String section, Release release) {
        Span span = SECTIONS.get(section);
        if (span == null) {
            return List.of();
        }
        String text = TEXT.substring(TEXT.indexOf('\n', span.start()) + 1, span.end());
        List<String> lines = new ArrayList<>();
        Map<String, Boolean> ranges = new HashMap<>();
        int mark = text.indexOf(RANGE_MARK);
        int start = 0;
        while (start < text.length()) {
            int end = text.indexOf('\n', start);
            if (mark < 0 || mark > end) {
                lines.add(text.substring(start, end));
            } else {
                String range = text.substring(mark + RANGE_MARK.length(), end);
                Boolean holds = ranges.get(range);
                if (holds == null) {
                    holds = covers(range, release);
                    ranges.put(range, holds);
                }
                if (holds) {
                    lines.add(text.substring(start, mark));
                }
                mark = text.indexOf(RANGE_MARK, end);
            }
            start = end + 1;
        }
        return lines;
    }

    private static boolean covers(String range, Release release) {
        int dots = range.indexOf(RANGE_DOTS);
        Release first = named(range.substring(0, dots), Release.oldest());
        Release last = named(range.substring(dots + RANGE_DOTS.length()), Release.latest());
        return !release.isBefore(first) && !last.isBefore(release);
    }

    // Release.named would link a stream on the path of every start.
    private static Release named(String name, Release ifOpen) {
        for (Release release : Release.values()) {
            if (release.toString().equals(name)) {
                return release;
            }
        }
        return ifOpen;
    }

    private static Map<String, Span> index() {
        Map<String, Span> sections = new HashMap<>();
        int start = TEXT.indexOf('\n') + 1;
        for (String entry : TEXT.substring(0, start - 1).split(";")) {
            int equals = entry.indexOf('=');
            int end = start + Integer.parseInt(entry.substring(equals + 1));
            sections.put(entry.substring(0, equals), new Span(start, end));
            start = end;
        }
        return sections;
    }

    // The text is ASCII, and Latin-1 is decoded without a look at each byte.
    private static String load() {
        try (InputStream in = Objects.requireNonNull(CatalogueFile.class.getResourceAsStream("catalogue.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
