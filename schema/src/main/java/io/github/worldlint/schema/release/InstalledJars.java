package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where launchers and servers keep the game's jar. */
final class InstalledJars {
    /** Below a system's folder for application data. */
    private static final List<String> APPLICATIONS = List.of("PrismLauncher", "ModrinthApp", "com.modrinth.theseus");

    private static final List<String> BELOW_HOME = List.of(
            ".minecraft",
            "Library/Application Support/minecraft",
            ".var/app/com.mojang.Minecraft/.minecraft",
            ".var/app/org.prismlauncher.PrismLauncher/data/PrismLauncher",
            ".var/app/com.modrinth.ModrinthApp/data/ModrinthApp",
            "curseforge/minecraft",
            "Documents/curseforge/minecraft");

    /** The folders of versions: Mojang's launcher's, Modrinth's and CurseForge's. */
    private static final List<String> VERSIONS = List.of("versions", "meta/versions", "Install/versions");

    /** A server's own, Paper's, NeoForge's and Prism's. */
    private static final List<String> OTHER_JARS = List.of(
            "versions/VERSION/server-VERSION.jar",
            "cache/mojang_VERSION.jar",
            "libraries/net/minecraft/server/VERSION/server-VERSION.jar",
            "libraries/com/mojang/minecraft/VERSION/minecraft-VERSION-client.jar");

    private InstalledJars() {}

    /** The jars of a release in the usual folders of launchers. Every system's folders are tried. */
    static List<Path> find(GameSources sources, Release release) {
        List<Path> launchers = new ArrayList<>();
        List<Path> applicationData = new ArrayList<>();
        sources.variable("APPDATA").map(Path::of).ifPresent(folder -> {
            launchers.add(folder.resolve(".minecraft"));
            applicationData.add(folder);
        });
        sources.variable("XDG_DATA_HOME").map(Path::of).ifPresent(applicationData::add);
        for (String variable : List.of("HOME", "USERPROFILE")) {
            sources.variable(variable).map(Path::of).ifPresent(home -> {
                BELOW_HOME.forEach(folder -> launchers.add(home.resolve(folder)));
                applicationData.add(home.resolve(".local/share"));
                applicationData.add(home.resolve("Library/Application Support"));
            });
        }
        applicationData.forEach(folder -> APPLICATIONS.forEach(name -> launchers.add(folder.resolve(name))));
        return launchers.stream()
                .distinct()
                .filter(Files::isDirectory)
                .flatMap(launcher -> in(launcher, List.of(release)).stream())
                .toList();
    }

    /** The jars of some releases in one launcher's or server's folder. */
    static List<Path> in(Path folder, List<Release> releases) {
        List<Path> versionFolders = VERSIONS.stream()
                .flatMap(name -> children(folder.resolve(name)).stream())
                .toList();
        List<Path> jars = new ArrayList<>();
        for (Release release : releases) {
            for (String version : GameSources.versionsOf(release)) {
                for (Path each : versionFolders) {
                    String name = String.valueOf(each.getFileName());
                    if (isNamedAfter(name, version)
                            || (release.isPreview() && name.matches(Pattern.quote(version) + "-(pre|rc)-?\\d+"))) {
                        jars.add(each.resolve(name + ".jar"));
                    }
                }
                OTHER_JARS.forEach(path -> jars.add(folder.resolve(path.replace("VERSION", version))));
            }
        }
        return jars.stream().filter(Files::isRegularFile).toList();
    }

    /** Modrinth adds a mod loader's version, as in 1.21.1-0.16.5. A name such as 1.21.1-rc1 is another version. */
    private static boolean isNamedAfter(String name, String version) {
        return name.equals(version)
                || (name.startsWith(version + "-")
                        && name.substring(version.length() + 1).matches("\\d.*"));
    }

    private static List<Path> children(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            // A folder that cannot be listed offers no jar, and the search goes on.
            return List.of();
        }
    }
}
