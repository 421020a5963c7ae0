package io.github.worldlint.linter.settings;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Reads and writes the text of the files that users keep. */
public final class UserFiles {
    private UserFiles() {}

    public static SourceFile read(Path file, String name) {
        if (!Files.isRegularFile(file)) {
            throw new WorldlintException(
                    Files.isSymbolicLink(file)
                            ? name + " is a symbolic link that leads to no file."
                            : "There is no file " + name + ".");
        }
        try {
            String text = Files.readString(file);
            String content = text.startsWith("\uFEFF") ? text.substring(1) : text;
            return new SourceFile(name, file.getFileName().toString(), SourceFile.Owner.CHECKED, content);
        } catch (CharacterCodingException e) {
            throw new WorldlintException(name + " is not UTF-8 text. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw new WorldlintException(name + " cannot be read: " + AtomicFiles.reason(e) + ".", e);
        }
    }

    /** A link that leads nowhere counts, so that reading it fails and it is not taken for an absent file. */
    public static boolean isPresent(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    /** A string literal, which JSON and TOML write alike. */
    static String quote(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
