package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.NbtReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/**
 * What happened to a file that cannot be read as a template, told from its bytes.
 *
 * @param cause a clause
 */
record TemplateDamage(String cause, String remedy) {
    static final String CONVERT =
            "Load it into a world and save it with a structure block, or export it as a Java structure.";

    private static final String RESTORE = "Restore it from an undamaged copy, or save it again";
    private static final String KEEP_BINARY = RESTORE + ", and add the line `*.nbt binary` to .gitattributes.";
    private static final String PACK_ONCE = "Save it with gzip compression, once.";
    private static final int HEAD = 256;
    private static final int BUFFER = 1 << 16;

    /** How many bytes may be unpacked in the search for a lost carriage return. */
    private static final long MENDING_BYTES = 64 << 20;

    static TemplateDamage of(byte[] file, InvalidNbtException failure) {
        String reason = String.valueOf(failure.getMessage());
        Optional<TemplateDamage> known;
        if (NbtReader.isGzipped(file)) {
            known = reason.contains("gzip stream")
                    ? lineEnds(file)
                    : unpackedHead(file).flatMap(TemplateDamage::wrapped);
        } else {
            known = foreign(new String(file, 0, Math.min(file.length, HEAD), StandardCharsets.ISO_8859_1));
        }
        return known.orElse(new TemplateDamage(
                reason, reason.contains("not gzipped") ? PACK_ONCE : RESTORE + " with a structure block."));
    }

    private static Optional<TemplateDamage> wrapped(String head) {
        return head.startsWith("\037\213") ? of("it is gzipped twice", PACK_ONCE) : foreign(head);
    }

    /** @param head the first bytes, one to a character */
    private static Optional<TemplateDamage> foreign(String head) {
        String text = head.replaceFirst("^\357\273\277", "").strip();
        if (text.startsWith("version https://git-lfs")) {
            return of(
                    "it is a Git LFS pointer, which stands in for the real file",
                    "Run `git lfs pull` before the pack is used or zipped. In GitHub Actions, check out with `lfs: true`.");
        } else if (text.startsWith("{")) {
            return of(
                    "it is SNBT or JSON text, which the game does not read in a pack",
                    "Convert it to gzipped NBT, with an NBT editor or the game's data generator.");
        } else if (text.startsWith("<")) {
            return of("it is a web page", "Download the raw file, and not the page that shows it.");
        } else if (head.startsWith("PK\003\004")) {
            return of("it is a zip archive", "Take the template out of the archive.");
        } else if (head.matches("(?s)x[\001^\234\332].*")) {
            return of("it is compressed with zlib, and the game reads only gzip", PACK_ONCE);
        } else if (head.contains("\016\000format_version\001")) {
            return of("it is a Bedrock Edition .mcstructure", "Convert it to a Java Edition structure.");
        } else if (head.matches("(?s)\037(\357\277\275|\302\213|\342\200\271|\\?)\010.*")) {
            return of(
                    "it was rewritten as text in another encoding, as resource filtering in Maven or Gradle does",
                    RESTORE + ", and leave `*.nbt` out of the build's filtering.");
        }
        return Optional.empty();
    }

    /** Undoes a conversion of line ends. The stream's checksum tells whether that was it. */
    private static Optional<TemplateDamage> lineEnds(byte[] file) {
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        boolean hasPair = bytes.contains("\r\n");
        if (hasPair && isWhole(bytes.replace("\r\n", "\n"), MENDING_BYTES)) {
            return of(
                    "its line ends were converted from LF to CRLF, as Git does to a file that it takes for text",
                    KEEP_BINARY);
        }
        long length = Math.max(
                file.length,
                file.length < Integer.BYTES
                        ? 0
                        : Integer.toUnsignedLong(ByteBuffer.wrap(file)
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .getInt(file.length - Integer.BYTES)));
        long tries = hasPair ? 0 : MENDING_BYTES / length;
        for (int at = bytes.indexOf('\n'); at >= 0 && tries-- > 0; at = bytes.indexOf('\n', at + 1)) {
            if (isWhole(bytes.substring(0, at) + '\r' + bytes.substring(at), length)) {
                return of(
                        "its line ends were converted from CRLF to LF, as Git does to a file that it takes for text",
                        "Put the byte 0x0D back at offset " + at
                                + ", or restore the file, and add the line `*.nbt binary` to .gitattributes.");
            }
        }
        // The length at the end of a file that was cut off is chance, and seldom this small.
        return length > MENDING_BYTES
                ? Optional.empty()
                : of("its gzip stream is damaged, which most often comes from a conversion of line ends", KEEP_BINARY);
    }

    private static boolean isWhole(String file, long longest) {
        try (InputStream in = unpacked(file.getBytes(StandardCharsets.ISO_8859_1))) {
            byte[] buffer = new byte[BUFFER];
            long length = 0;
            for (int read = 0; read >= 0 && length <= longest; read = in.read(buffer)) {
                length += read;
            }
            return length <= longest;
        } catch (IOException e) {
            return false;
        }
    }

    private static Optional<String> unpackedHead(byte[] file) {
        try (InputStream in = unpacked(file)) {
            return Optional.of(new String(in.readNBytes(HEAD), StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static InputStream unpacked(byte[] file) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(file), BUFFER);
    }

    private static Optional<TemplateDamage> of(String cause, String remedy) {
        return Optional.of(new TemplateDamage(cause, remedy));
    }
}
