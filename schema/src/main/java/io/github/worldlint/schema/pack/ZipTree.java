package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip or jar, opened with the class that the game opens it with. Nothing is unpacked to disk. */
final class ZipTree extends IndexedTree<ZipEntry> {
    private final ZipFile zip;

    ZipTree(Path path, String name) {
        super(new TreeMap<>(), name);
        try {
            zip = new ZipFile(path.toFile());
        } catch (ZipException | EOFException e) {
            throw damaged(e);
        } catch (IOException e) {
            throw new WorldlintException("Cannot read " + name + ": " + AtomicFiles.reason(e) + ".", e);
        }
        try {
            indexEntries();
        } catch (IllegalArgumentException | WorldlintException e) {
            close();
            throw e instanceof WorldlintException limit ? limit : damaged(e);
        }
    }

    private void indexEntries() {
        PackLimits.checkEntries(zip.size(), name);
        long unpacked = 0;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            unpacked += Math.min(Math.max(0, entry.getSize()), PackLimits.UNPACKED_BYTES + 1);
            if (!entry.isDirectory()) {
                index.put(entry.getName(), entry);
            }
        }
        if (unpacked > PackLimits.UNPACKED_BYTES) {
            throw PackLimits.exceeded(
                    name + " unpacks to more than " + PackLimits.mebibytes(PackLimits.UNPACKED_BYTES),
                    "for one archive");
        }
    }

    @Override
    long stamp(ZipEntry file) {
        return file.getCrc();
    }

    @Override
    public byte[] read(String path) {
        try (InputStream in = zip.getInputStream(Objects.requireNonNull(index.get(path)))) {
            // The size that the archive states may be a lie.
            byte[] bytes = in.readNBytes(PackLimits.FILE_BYTES + 1);
            PackLimits.checkSize(bytes.length, name, path);
            return bytes;
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private WorldlintException damaged(Exception cause) {
        String detail = String.valueOf(cause.getMessage());
        String advice = detail.contains("bad entry name") || detail.contains("malformed input")
                ? "A file name in it is not UTF-8; rename that file, or zip the pack with a tool that writes UTF-8 names."
                : "It is cut short, damaged or not a zip at all; download it or zip it again.";
        return new WorldlintException(
                name + " cannot be read as a zip (" + detail + "), and the game could not open it either. " + advice,
                cause);
    }
}
