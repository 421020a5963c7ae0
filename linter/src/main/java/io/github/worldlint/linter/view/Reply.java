package io.github.worldlint.linter.view;

import io.github.worldlint.linter.locate.StartReport;
import io.github.worldlint.linter.output.Brief;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.workspace.StagedDrawing;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.SortedMap;

/**
 * The body of a response.
 *
 * @param notice what a picture or a list lacks, as whole sentences, or else empty
 */
record Reply(String type, byte[] body, String notice) {
    static Reply text(String type, String text) {
        return new Reply(type + "; charset=utf-8", text.getBytes(StandardCharsets.UTF_8), "");
    }

    static Reply json(JsonOutput.Content content) {
        return text("application/json", JsonOutput.line(content));
    }

    /** An object, from its members. */
    static Reply object(JsonOutput.Content members) {
        return json(json -> {
            json.writeStartObject();
            members.writeTo(json);
            json.writeEndObject();
        });
    }

    static Reply picture(BufferedImage image) {
        return new Reply("image/png", Images.png(image), "");
    }

    static Reply picture(StagedDrawing<BufferedImage> drawing) {
        return picture(drawing.result()).with(drawing.warning().or(() -> unbuilt(drawing.unbuilt())));
    }

    static Optional<String> unbuilt(SortedMap<String, String> structures) {
        return StartReport.warning(structures).map(warning -> "Structures are missing. " + warning);
    }

    Reply with(Optional<String> lack) {
        return new Reply(
                type,
                body,
                lack.map(text -> Printable.joined(Brief.message(text))).orElse(""));
    }
}
