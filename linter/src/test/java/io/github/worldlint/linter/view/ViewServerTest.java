package io.github.worldlint.linter.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.StructurePacks;
import io.github.worldlint.linter.testing.Worlds;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.testing.TestPack;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ViewServerTest {
    private static final String DENSITY = "pack/data/demo/worldgen/density_function/realm.json";

    @TempDir
    Path root;

    private ViewServer server;

    private record Answer(int status, String head, byte[] body) {
        String text() {
            return new String(body, StandardCharsets.UTF_8);
        }

        JsonNode json() throws IOException {
            assertThat(status).as(text()).isEqualTo(200);
            return Cli.JSON.readTree(body);
        }
    }

    private void serve(TestPack pack) {
        pack.writeTo(root.resolve("pack"));
        server = new ViewServer(Cli.in(root).request().packs(List.of(root.resolve("pack"))), List.of(0));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private int port() {
        return URI.create(server.address()).getPort();
    }

    /** By hand, since the JDK's clients do not let the host be chosen. */
    private Answer send(String line, String headers) throws IOException {
        try (Socket socket = new Socket("127.0.0.1", port())) {
            socket.getOutputStream()
                    .write((line + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            byte[] all = socket.getInputStream().readAllBytes();
            String head = new String(all, StandardCharsets.ISO_8859_1).split("\r\n\r\n")[0];
            return new Answer(
                    Integer.parseInt(head.split(" ")[1]), head, Arrays.copyOfRange(all, head.length() + 4, all.length));
        }
    }

    private Answer get(String path) throws IOException {
        return send("GET " + path, "Host: 127.0.0.1:" + port());
    }

    private Answer ask(String path) throws IOException {
        return get(path + "&version=" + get("/state").json().get("shown").asText());
    }

    @Test
    void answersOnlyToItsOwnName() throws IOException {
        serve(DemoPack.create());
        assertThat(get("/").head()).containsIgnoringCase("Content-Security-Policy: default-src 'self'");
        assertThat(send("GET /state", "Host: localhost:" + port()).status()).isEqualTo(200);
        for (String headers : List.of(
                "Host: other.test:" + port(),
                "Host: 127.0.0.1",
                "Host: 127.0.0.1:" + port() + "\r\nSec-Fetch-Site: cross-site")) {
            assertThat(send("GET /state", headers).status()).as(headers).isEqualTo(403);
        }
        assertThat(send("POST /state", "Host: localhost:" + port()).status()).isEqualTo(405);
    }

    @Test
    void tellsWhichStandInsAWorldRestsOn() throws IOException {
        Cli.in(root).write("worldlint.toml", "[mods.stand-ins.density_function]\n'mod:erode' = 0");
        serve(DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:realm", "{'type': 'mod:erode'}"));

        assertThat(ask("/world?seed=1").json().get("basis").toString()).contains("the stand-in for `mod:erode`");
    }

    @Test
    void servesNoFileByItsPath() throws IOException {
        serve(DemoPack.create());
        assertThat(get("/leaflet.js").text()).contains("Leaflet");
        for (String path : List.of(
                "/pack/pack.mcmeta",
                "/../pack/pack.mcmeta",
                "/%2e%2e/pack.mcmeta",
                "/view.html",
                "/ViewServer.class")) {
            assertThat(get(path).status()).as(path).isEqualTo(404);
        }
    }

    @ParameterizedTest
    @EnumSource(MapLayer.class)
    void drawsEachLayerFromAfarAndCloseUp(MapLayer layer) throws IOException {
        serve(DemoPack.create());
        String height = layer == MapLayer.SLICE || layer == MapLayer.FUNCTION ? "&y=32&function=final_density" : "";
        for (int scale : new int[] {1, 16}) {
            Answer tile = ask("/tile?x=0&z=0&size=32&scale=" + scale + "&layer=" + Words.name(layer) + height);
            assertThat(tile.status()).as(tile.text()).isEqualTo(200);
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(tile.body()));
            int side = image.getWidth();
            long colors = IntStream.of(image.getRGB(0, 0, side, side, null, 0, side))
                    .distinct()
                    .count();
            assertThat(colors).as("colours at scale %d", scale).isGreaterThan(layer == MapLayer.BIOMES ? 0 : 1);
        }
        assertThat(ask("/key?layer=" + Words.name(layer) + height)
                        .json()
                        .get("caption")
                        .asText())
                .isNotEmpty();
    }

    @Test
    void marksTheStartsThatLocateLists() throws IOException {
        serve(StructurePacks.camps());
        JsonNode starts =
                ask("/starts?x=0&z=0&size=192&pieces=true&layer=terrain").json();
        assertThat(starts.findValuesAsText("id")).containsOnly("demo:camp").hasSize(4);
        assertThat(Cli.in(root)
                        .run("locate", "pack", "--structure", "*", "--area", "0,0,12,12")
                        .out())
                .contains("4 starts");
    }

    @Test
    void namesABadParameter() throws IOException {
        serve(DemoPack.create());
        Answer answer = ask("/tile?x=0&z=0&size=100000&scale=1&layer=terrain");
        assertThat(answer.status()).isEqualTo(422);
        assertThat(answer.text()).contains("size");
        assertThat(ask("/column?x=0&z=0&y=0&function=demo:nothing").text()).contains("demo:nothing");
    }

    @Test
    void keepsTheVersionBeforeASaveAndTheLastGoodOne() throws IOException {
        serve(Worlds.withDensity(Worlds.solidUpTo(40)));
        Cli.in(root).write(DENSITY, Worlds.solidUpTo(50).replace('\'', '"'));
        assertThat(server.reload()).isEmpty();
        Cli.in(root).write(DENSITY, "{");
        assertThat(server.reload()).get().asString().contains("realm.json");

        JsonNode state = get("/state").json();
        assertThat(state.get("error").asText()).contains("realm.json");
        assertThat(ask("/column?x=0&z=0").json().get("y").asInt()).isEqualTo(50);
        assertThat(get("/column?x=0&z=0&version=" + state.get("before").asText())
                        .json()
                        .get("y")
                        .asInt())
                .isEqualTo(40);
        assertThat(get("/findings").json().findValuesAsText("severity")).contains("error");
    }
}
