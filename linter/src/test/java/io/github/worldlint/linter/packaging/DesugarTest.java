package io.github.worldlint.linter.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

class DesugarTest {
    @TempDir
    Path folder;

    private Path desugared(String name) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Class<?> type : Lambdas.class.getNestMembers()) {
                ZipEntry entry = new ZipEntry(type.getName().replace('.', '/') + ".class");
                entry.setTime(1L << 40);
                zip.putNextEntry(entry);
                try (InputStream in = type.getResourceAsStream("/" + entry.getName())) {
                    in.transferTo(zip);
                }
            }
        }
        Desugar.main(new String[] {jar.toString()});
        return jar;
    }

    @Test
    void lambdasAndRecordsGiveWhatJavasOwnDo() throws Exception {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {desugared("a.jar").toUri().toURL()}, null)) {
            Class<?> type = loader.loadClass(Lambdas.class.getName());

            assertThat(((Supplier<?>) type.getConstructor().newInstance()).get())
                    .isEqualTo(new Lambdas().get());
        }
    }

    @Test
    void onlyToStringAndSerializableLambdasAreLeftToLink() throws IOException {
        Set<String> linked = new HashSet<>();
        try (ZipFile zip = new ZipFile(desugared("a.jar").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                ClassNode type = new ClassNode();
                new ClassReader(zip.getInputStream(entry)).accept(type, 0);
                type.methods.forEach(method -> method.instructions.forEach(instruction -> {
                    if (instruction instanceof InvokeDynamicInsnNode site) {
                        linked.add(site.bsm.getName() + " " + site.name);
                    }
                }));
            }
        }

        assertThat(linked).containsExactlyInAnyOrder("bootstrap toString", "altMetafactory get");
    }

    @Test
    void theSameClassesGiveTheSameJar() throws IOException {
        assertThat(desugared("a.jar")).hasSameBinaryContentAs(desugared("b.jar"));
    }
}
