package io.github.worldlint.linter.view;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.linter.locate.Discovery;
import io.github.worldlint.linter.locate.NearestStart;
import io.github.worldlint.linter.locate.Quarry;
import io.github.worldlint.linter.locate.StartFinder;
import io.github.worldlint.linter.locate.StartReport;
import io.github.worldlint.linter.locate.StructureChoice;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Footing;
import io.github.worldlint.linter.picture.Landmark;
import io.github.worldlint.linter.why.Why;
import io.github.worldlint.linter.workspace.NamedFunction;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Answers what a page asks about places: the pointer, a click, a search and the starts in view. */
record Questions(ViewedWorld viewed, Parameters asked) {
    private static final int WIDEST_STARTS = 1024;

    private BlockPos pointed(Column column) {
        int y = asked.find("y").isPresent()
                ? viewed.height(asked)
                : Math.max(column.ground(), viewed.world.heights().levelMin());
        return new BlockPos(asked.coordinate("x"), y, asked.coordinate("z"));
    }

    private Column columnAsked() {
        return viewed.column(asked.coordinate("x"), asked.coordinate("z"), viewed.viewpoint(asked));
    }

    private Optional<NamedFunction> function() {
        return asked.find("function")
                .map(name -> NamedFunction.find(viewed.target, viewed.world, asked.id("function")));
    }

    Reply column() {
        Column column = columnAsked();
        BlockPos pos = pointed(column);
        Id block = column.block();
        Id fluid = column.fluid();
        String under = block == null ? "void" : Words.name(block);
        String name = pos.y() > column.top()
                ? block == null ? under : "air"
                : pos.y() > column.ground() && fluid != null
                        ? Words.name(fluid)
                        : column.isBuried() || column.topName().equals(under)
                                ? under
                                : under + " under " + column.topName();
        return Reply.object(json -> {
            json.writeNumberField("y", pos.y());
            json.writeStringField(
                    "biome",
                    Words.name(
                            asked.find("y").isPresent()
                                    ? viewed.world.biomeAt(pos.x(), pos.y(), pos.z())
                                    : column.biome()));
            json.writeStringField(
                    "block",
                    function()
                            .map(named -> named.name() + " = "
                                    + Words.number(viewed.world
                                            .trace(named.function(), pos)
                                            .value()))
                            .orElse(name));
        });
    }

    Reply why() {
        Column column = columnAsked();
        BlockPos pos = pointed(column);
        Why why = new Why(
                viewed.target,
                viewed.dimension,
                viewed.world,
                pos,
                function().orElse(null),
                Why.Limits.readable(false));
        return Reply.object(json -> {
            json.writeStringField("title", "The block at " + pos.x() + "," + pos.y() + "," + pos.z());
            json.writeStringField(
                    "teleport",
                    new Footing(asked.find("y").isPresent() ? pos : pos.atY(column.top() + 1), false)
                            .teleport(viewed.dimension.id()));
            json.writeStringField("details", why.text(Style.PLAIN));
        });
    }

    /** What the search box can suggest. */
    Reply names() {
        PackStack packs = viewed.target.loaded().packs();
        Collection<?> names = switch (asked.text("kind")) {
            case "structure" ->
                viewed.world.structures().sets().stream()
                        .flatMap(set -> StructureChoice.ANY.members(set).stream())
                        .map(Structures.Member::id)
                        .sorted()
                        .toList();
            case "feature" ->
                viewed.world.decorator().features().stream()
                        .flatMap(listed -> Id.parse(listed.name()).stream())
                        .distinct()
                        .sorted()
                        .toList();
            case "biome" -> new TreeSet<>(viewed.world.possibleBiomes());
            default -> packs.ids(Registry.BLOCK);
        };
        return Reply.json(
                json -> json.writeArray(names.stream().map(Object::toString).toArray(String[]::new), 0, names.size()));
    }

    Reply locate() {
        BlockPos from = new BlockPos(asked.coordinate("x"), 0, asked.coordinate("z"));
        Id dimension = viewed.dimension.id();
        if (!asked.text("kind").equals("structure")) {
            Quarry quarry = Quarry.of(
                    viewed.target, viewed.world, asked.word("kind", Quarry.Kind.class), asked.id("name"), viewed.job);
            Discovery discovery = quarry.nearest(from);
            return found(discovery.summary(from, dimension, viewed.world.seed()), discovery.place(), quarry.gaps());
        }
        StructureChoice choice = StructureChoice.parse(viewed.target, asked.text("name"));
        StartFinder finder = new StartFinder(viewed.target, viewed.world, choice, viewed.job);
        if (!finder.hasSets()) {
            throw new WorldlintException(choice.absence(viewed.target, viewed.world.structures(), dimension));
        }
        NearestStart nearest = NearestStart.find(finder, from.x(), from.z());
        // Its last paragraph is the command, which the page shows by itself.
        String text = new StartReport(viewed.world, dimension, choice, Style.PLAIN)
                .text(nearest, from.x(), from.z())
                .split("\n\n")[0];
        return found(
                text,
                nearest.start().map(start -> Footing.of(viewed.world, start).spot()),
                List.copyOf(finder.unbuilt().values()));
    }

    private Reply found(String text, Optional<BlockPos> place, List<String> gaps) {
        return Reply.object(json -> {
            json.writeStringField("title", place.isPresent() ? "Found" : "Not found");
            json.writeStringField(
                    "text",
                    Printable.joined(text + (gaps.isEmpty() ? "" : " The search is incomplete. " + gaps.get(0))));
            if (place.isPresent()) {
                json.writeNumberField("x", place.get().x());
                json.writeNumberField("z", place.get().z());
                json.writeStringField("teleport", new Footing(place.get(), false).teleport(viewed.dimension.id()));
            }
        });
    }

    /** The starts of a square, with the boxes of their pieces if those are asked for. */
    Reply starts() {
        int side = asked.number("size", 16, WIDEST_STARTS) / 16;
        StartFinder finder;
        try {
            finder = new StartFinder(viewed.target, viewed.world, StructureChoice.ANY, viewed.job);
        } catch (UnusableException noGameData) {
            return Reply.json(json -> json.writeArray(new int[0], 0, 0))
                    .with(Optional.of("Structures are missing. "
                            + StrictDecoration.describe(viewed.target, new Starts.Failure("Structures", noGameData))));
        }
        List<StartFinder.Site> sites =
                finder.sites(new ChunkArea(asked.coordinate("x") >> 4, asked.coordinate("z") >> 4, side, side));
        List<Landmark> landmarks = asked.text("pieces").equals("true")
                ? finder.assemble(sites).stream()
                        .map(start -> Landmark.of(viewed.world, start))
                        .toList()
                : sites.stream()
                        .map(site -> new Landmark(site.id(), site.chunk(), null, false))
                        .toList();
        return Reply.json(json -> {
                    json.writeStartArray();
                    for (Landmark landmark : landmarks) {
                        write(json, landmark);
                    }
                    json.writeEndArray();
                })
                .with(Reply.unbuilt(finder.unbuilt()));
    }

    private void write(JsonGenerator json, Landmark landmark) throws IOException {
        StructureStart start = landmark.start();
        json.writeStartObject();
        json.writeStringField("id", landmark.id().toString());
        json.writeNumberField("x", landmark.point().x());
        json.writeNumberField("z", landmark.point().z());
        json.writeBooleanField("isBuried", landmark.isBuried());
        json.writeBooleanField("lacksBlocks", landmark.lacksBlocks());
        json.writeArrayFieldStart("boxes");
        // Its pieces would hide the land, so only a slice shows them.
        for (BlockBox box : start == null
                ? List.<BlockBox>of()
                : asked.word("layer", MapLayer.class) != MapLayer.SLICE
                        ? List.of(start.box())
                        : start.pieces().stream().map(Piece::box).toList()) {
            json.writeArray(
                    new int[] {
                        box.min().x(), box.min().z(), box.max().x(), box.max().z()
                    },
                    0,
                    4);
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
