package io.github.worldlint.linter.git;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.RealPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A commit or the index as a fresh clone would have it, submodules included. Files are copied to a temporary folder when
 * they are first asked for. Paths outside the repository are read from disk.
 */
public final class Checkout implements Revision {
    private static final String LINK = "120000";
    private static final String SUBMODULE = "160000";

    /** The search for packs reads these. */
    private static final Pattern SEARCHED = Pattern.compile("(?i)(.*/)?(level\\.dat|datapacks/[^/]*\\.zip)");

    /** The search for packs only asks whether these exist. */
    private static final Pattern NOTICED = Pattern.compile("(?i)(.*/)?(pack\\.mcmeta|[^/]*\\.(zip|jar))");

    /** @param path with forward slashes, from the top of its repository */
    record Entry(String mode, String id, String path) {}

    /** @param prefix where it lies in the top repository: empty, or with a final slash */
    private record Repository(Git git, String prefix) {}

    private final Path top;
    private final Path copy;
    private final Path index;
    private final NavigableMap<String, Map.Entry<Repository, Entry>> uncopied = new TreeMap<>();
    private final List<Path> missingSubmodules = new ArrayList<>();
    private final List<Path> onDisk = new ArrayList<>();

    /** @param git runs in {@code top} */
    Checkout(Git git, Path top, List<Entry> entries, Path scratch) {
        this.top = top;
        copy = scratch.resolve("files").resolve(String.valueOf(top.getFileName()));
        index = scratch.resolve("index");
        try {
            // The search for packs stops at the top of a repository.
            Files.createDirectories(copy.resolve(".git"));
            add(new Repository(git, ""), entries);
            copyOutline();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** The files of a commit. */
    static List<Entry> entriesOf(Git git, String commit) {
        return git.records("ls-tree", "-r", "-z", "--full-tree", commit).stream()
                .map(line -> line.split("[ \t]", 4))
                .map(fields -> new Entry(fields[0], fields[2], fields[3]))
                .toList();
    }

    /** Whether git holds a file or folder. It does not if the path, or a link on the way, leaves the repository. */
    public boolean holds(Path path) {
        return Files.exists(source(path)) && RealPaths.isInside(source(path), copy);
    }

    /** Has a path that git does not hold read from disk. */
    public synchronized void takeFromDisk(Path path) {
        onDisk.add(path);
    }

    /** @throws WorldlintException if it needs a submodule's commit that is not at hand */
    @Override
    public synchronized Path source(Path path) {
        Path source = outline(path);
        if (source.startsWith(copy)) {
            requireSubmodules(source);
            copyOut(below(source));
        }
        return source;
    }

    @Override
    public synchronized Path outline(Path path) {
        return path.startsWith(top) && onDisk.stream().noneMatch(path::startsWith)
                ? copy.resolve(top.relativize(path))
                : path;
    }

    @Override
    public Path original(Path path) {
        return path.startsWith(copy) ? top.resolve(copy.relativize(path)) : path;
    }

    private void add(Repository repository, List<Entry> entries) throws IOException {
        Set<Path> folders = new HashSet<>();
        for (Entry entry : entries) {
            String name = repository.prefix() + entry.path();
            Path file = placeOf(name);
            if (file == null) {
                continue;
            }
            if (folders.add(file.getParent())) {
                Files.createDirectories(file.getParent());
            }
            if (entry.mode().equals(SUBMODULE)) {
                Files.createDirectories(file);
                addSubmodule(repository, entry, file);
            } else {
                uncopied.put(name, Map.entry(repository, entry));
            }
        }
    }

    /** Null for a name that leads out of the copy, or that this system cannot have. */
    private @Nullable Path placeOf(String name) {
        try {
            Path file = copy.resolve(name).normalize();
            return file.startsWith(copy) && !file.equals(copy) ? file : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private void addSubmodule(Repository parent, Entry entry, Path folder) throws IOException {
        try {
            Git git = parent.git().submodule(entry.path(), original(folder));
            add(new Repository(git, parent.prefix() + entry.path() + "/"), entriesOf(git, entry.id()));
        } catch (WorldlintException notAtHand) {
            missingSubmodules.add(folder);
        }
    }

    /** A submodule in a pack's folder but outside its data, such as a wiki, is not needed. */
    private void requireSubmodules(Path source) {
        for (Path submodule : missingSubmodules) {
            if (source.startsWith(submodule)
                    || (submodule.startsWith(source)
                            && (!Files.exists(source.resolve(PackMetadata.FILE))
                                    || Pack.displayName(submodule, source).matches("([^/]+/)?data(/.*)?")))) {
                String name = Pack.displayName(submodule, copy);
                throw new WorldlintException(
                        "The submodule " + name + " lacks the commit that is needed. Run `git submodule"
                                + " update --init --recursive`, and fetch its whole history.");
            }
        }
    }

    private void copyOutline() throws IOException {
        List<String> links = new ArrayList<>();
        List<String> searched = new ArrayList<>();
        for (String name : uncopied.keySet()) {
            if (uncopied.get(name).getValue().mode().equals(LINK)) {
                links.add(name);
            } else if (SEARCHED.matcher(name).matches()) {
                searched.add(name);
            } else if (NOTICED.matcher(name).matches()) {
                Files.write(copy.resolve(name), new byte[0]);
            }
        }
        searched.addAll(links);
        copyOut(searched);
        // Nothing else would ask for what is read through a link.
        List<String> linked = new ArrayList<>();
        for (Path link :
                links.stream().map(copy::resolve).filter(Files::isSymbolicLink).toList()) {
            linked.addAll(
                    below(link.resolveSibling(Files.readSymbolicLink(link)).normalize()));
        }
        copyOut(linked);
    }

    /** The names at or below a path of the copy that have yet to be copied. */
    private List<String> below(Path path) {
        if (path.equals(copy)) {
            return List.copyOf(uncopied.keySet());
        }
        String name = Pack.displayName(path, copy);
        return uncopied.containsKey(name)
                ? List.of(name)
                : List.copyOf(
                        uncopied.subMap(name + '/', name + (char) ('/' + 1)).keySet());
    }

    private void copyOut(List<String> names) {
        names.stream()
                .map(uncopied::remove)
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
                .forEach(this::copyOut);
    }

    /** Through an index of its own, so that git applies its filters, such as LFS, and refuses unsafe names. */
    private void copyOut(Repository repository, List<Entry> entries) {
        Git git = repository.git().withIndex(index);
        git.text(
                entries.stream()
                        .map(entry -> entry.mode() + " " + entry.id() + "\t" + entry.path() + "\0")
                        .collect(Collectors.joining()),
                "update-index",
                "-z",
                "--index-info");
        git.text("", "checkout-index", "--all", "--force", "--prefix=" + copy + "/" + repository.prefix());
        try {
            Files.deleteIfExists(index);
            for (Entry entry : entries) {
                Path file = copy.resolve(repository.prefix() + entry.path());
                if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    // The cache knows some files by their time, so that has to follow from their content.
                    Files.setLastModifiedTime(file, FileTime.fromMillis(Long.parseLong(entry.id(), 0, 10, 16)));
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static WorldlintException failure(IOException e) {
        return new WorldlintException(
                "Git's files cannot be copied to a temporary folder: " + AtomicFiles.reason(e) + ".", e);
    }
}
