package io.github.worldlint.linter.packaging;

import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A step of the build. In the command's jar it makes plain code of our lambdas, and of our records' {@code equals} and
 * {@code hashCode}. Java links each of those at its first use, which takes an eighth of a short check.
 */
public final class Desugar {
    private static final String OWN = "io/github/worldlint/";
    private static final String CLASS = ".class";

    private Desugar() {}

    /** @param args the jar, which is replaced */
    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args[0]);
        Map<String, byte[]> files = new LinkedHashMap<>();
        LocalDateTime time;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            time = zip.entries().nextElement().getTimeLocal();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        rewrite(files);
        AtomicFiles.write(jar, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                // The time that Maven gave keeps the build reproducible.
                entry.setTimeLocal(time);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
            zip.finish();
        });
    }

    /** Replaces our classes among some files, and adds a class for each of their lambdas. */
    private static void rewrite(Map<String, byte[]> files) {
        Map<String, ClassNode> classes = new LinkedHashMap<>();
        files.forEach((path, bytes) -> {
            if (path.startsWith(OWN) && path.endsWith(CLASS)) {
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type, 0);
                classes.put(type.name, type);
            }
        });
        for (ClassNode type : List.copyOf(classes.values())) {
            ClassNode host = classes.getOrDefault(type.nestHostClass, type);
            rewrite(type, host).forEach(lambda -> classes.put(lambda.name, lambda));
        }
        classes.forEach((name, type) -> {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            files.put(name + CLASS, writer.toByteArray());
        });
    }

    /**
     * @param host the outermost class around it
     * @return the classes of its lambdas
     */
    private static List<ClassNode> rewrite(ClassNode type, ClassNode host) {
        List<ClassNode> lambdas = new ArrayList<>();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (!(instruction instanceof InvokeDynamicInsnNode site)) {
                    continue;
                }
                if (LambdaClass.canReplace(site)) {
                    LambdaClass lambda = new LambdaClass(type.name + "$Lambda" + lambdas.size(), site);
                    method.instructions.set(site, lambda.creation());
                    lambdas.add(lambda.joining(host));
                } else if (RecordMethods.canReplace(site)) {
                    RecordMethods.replace(method, site);
                }
            }
        }
        return lambdas;
    }
}
