package io.github.worldlint.schema.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.decode.NodeDecoder;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Decodes documents in every way that the rules can ask for. */
public final class Decoded {
    private static final Set<Registry> ONLY_PLAIN_FIELDS =
            Set.of(Registry.NOISE, Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST);

    private Decoded() {}

    /** Loads the texts as one pack, and asserts that each that is JSON has its models, with a flaw if it is faulty. */
    public static void assertAll(Release release, Registry registry, List<String> texts) {
        TestPack pack = TestPack.create();
        for (int i = 0; i < texts.size(); i++) {
            pack.text(Folders.of(release).path(Key.of(registry, new Id("mutant", "m" + i))), texts.get(i));
        }
        LoadedStack stack = StackLoader.load(
                (registry.isOfMod() ? pack.onNeoForge("lithostitched") : pack).stack(GameData.none(release)));
        // A modifier's predicate may skip it.
        long skipped = IntStream.range(0, texts.size())
                .filter(i -> stack.packs()
                        .absence(Key.of(registry, new Id("mutant", "m" + i)))
                        .isPresent())
                .count();
        assertThat(stack.documents(registry).size() + skipped).isEqualTo(texts.size());
        for (Document document : stack.documents(registry)) {
            try {
                document.json().ifPresent(json -> assertDecodes(stack, document));
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(
                        release + " " + registry + " " + document.file().text(), e);
            }
        }
    }

    private static void assertDecodes(LoadedStack stack, Document document) {
        Key key = document.key();
        ModelTypes.REGISTRIES.forEach((type, registry) -> {
            if (registry == key.registry()) {
                Lookup<?> model = stack.worldgen().find(type, key.id());
                assertThat(model.found().isPresent() || (ONLY_PLAIN_FIELDS.contains(registry) && !document.isSound()))
                        .isTrue();
                assertThat(model.sound().blocked()).isEqualTo(document.flaw());
            }
        });
        FaultMask mask = new FaultMask(document, stack.catalogue().release());
        for (DocumentNode node : document.nodes()) {
            NodeDecoder.decode(node.kind(), mask.node(node), stack.catalogue());
        }
    }
}
