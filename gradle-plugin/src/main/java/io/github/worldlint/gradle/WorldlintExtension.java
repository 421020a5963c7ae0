package io.github.worldlint.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The {@code worldlint} block of a build script. What it sets overrides {@code worldlint.toml}. */
public interface WorldlintExtension {
    /** The packs. Folders and zips form one stack, bottom first. By default, those of the project's root or resources. */
    ConfigurableFileCollection getPacks();

    /** The resource folders, top first. It starts with those of the main source set and of the data generators. */
    ConfigurableFileCollection getResources();

    /** Packs to stack below, bottom first. */
    ConfigurableFileCollection getDependencies();

    /** The releases to check for, such as 1.21.1. */
    ListProperty<String> getReleases();

    /** The mod loaders to check for: fabric, neoforge or none. */
    ListProperty<String> getLoaders();

    /** Mods that are installed besides those of the settings and the descriptors, as ID or ID=VERSION. */
    ListProperty<String> getMods();

    /** The game's client jar, its server jar, a folder that holds its data folder, or a folder of those. */
    RegularFileProperty getGameData();

    /** The settings, in place of the worldlint.toml found upward from the pack. */
    RegularFileProperty getConfig();

    /** The baseline, in place of the one that the settings name or that lies in the top pack. */
    RegularFileProperty getBaseline();

    /** The least severity that fails the build: error or warning. */
    Property<String> getFailOn();

    /** Whether the check generates chunks and judges them. */
    Property<Boolean> getProbe();

    /** How many threads generate chunks. By default, one for each core. */
    Property<Integer> getThreads();

    /** What the diff compares with in place of the baseline: a git ref, a pack's folder or zip, or the word vanilla. */
    Property<String> getAgainst();

    /** The folder for the reports. */
    DirectoryProperty getOutputDirectory();
}
