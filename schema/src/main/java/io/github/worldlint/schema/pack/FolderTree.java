package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

/** A folder on disk. A link never leads out of it, so a pack cannot get another file quoted in a report. */
final class FolderTree implements FileTree {
    private record Listed(Path file, long size) {}

    private final Path root;
    private final String name;

    // A name that the locale cannot spell does not survive the way through a string, so the paths are kept.
    private final Map<String, Listed> listed = new HashMap<>();
    private final SortedMap<String, Link> links = new TreeMap<>();
    private int visited;

    FolderTree(Path root, String name) {
        this.root = root;
        this.name = name;
    }

    @Override
    public SortedSet<String> children(String folder) {
        SortedSet<String> names = new TreeSet<>();
        if (Files.isDirectory(root.resolve(folder))) {
            for (Path child : list(root.resolve(folder), folder)) {
                names.add(String.valueOf(child.getFileName()));
            }
        }
        return names;
    }

    @Override
    public List<Entry> files(String path) {
        List<Entry> files = new ArrayList<>();
        try {
            Path start = root.toRealPath();
            String walked = "";
            for (String segment : path.isEmpty() ? List.<String>of() : List.of(path.split("/"))) {
                walked = join(walked, segment);
                start = start.resolve(segment);
                if (!Files.exists(start, LinkOption.NOFOLLOW_LINKS)
                        || (Files.isSymbolicLink(start) && !follows(start, walked, Set.of()))) {
                    return files;
                }
            }
            visit(start.toRealPath(), path, new HashSet<>(), files);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
        files.sort(Comparator.comparing(Entry::path));
        return files;
    }

    private void visit(Path file, String path, Set<Path> above, List<Entry> files) {
        PackLimits.checkEntries(++visited, name);
        try {
            BasicFileAttributes attributes =
                    Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (attributes.isSymbolicLink()) {
                if (follows(file, path, above)) {
                    visit(file.toRealPath(), path, above, files);
                }
            } else if (attributes.isRegularFile()) {
                listed.put(path, new Listed(file, attributes.size()));
                files.add(new Entry(
                        path, 31 * attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + attributes.size()));
            } else if (attributes.isDirectory() && above.add(file)) {
                for (Path child : list(file, path)) {
                    visit(child, join(path, String.valueOf(child.getFileName())), above, files);
                }
                above.remove(file);
            }
        } catch (NoSuchFileException e) {
            // An editor's temporary file was removed since the folder was listed.
            listed.remove(path);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    private boolean follows(Path link, String path, Set<Path> above) throws IOException {
        boolean followed = false;
        if (Files.exists(link)) {
            Path target = link.toRealPath();
            followed = target.startsWith(root.toRealPath())
                    && !target.startsWith(root.toRealPath().resolve(".git"))
                    && !link.startsWith(target)
                    && !above.contains(target);
        }
        links.put(path, new Link(path, Files.readSymbolicLink(link).toString(), followed));
        return followed;
    }

    @Override
    public byte[] read(String path) {
        Listed found = Objects.requireNonNull(listed.get(path));
        PackLimits.checkSize(found.size(), name, path);
        try {
            return Files.readAllBytes(found.file());
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    @Override
    public List<Link> links() {
        return List.copyOf(links.values());
    }

    private List<Path> list(Path folder, String path) {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path child : stream) {
                children.add(child);
                PackLimits.checkEntries(children.size(), name);
            }
        } catch (DirectoryIteratorException e) {
            throw unreadable(path, Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw unreadable(path, e);
        }
        return children;
    }

    private WorldlintException unreadable(String path, IOException cause) {
        return new WorldlintException(
                "Cannot read " + join(name, path) + ": " + AtomicFiles.reason(cause) + ".", cause);
    }

    static String join(String folder, String child) {
        return folder.isEmpty() || folder.equals(".") ? child : folder + "/" + child;
    }
}
