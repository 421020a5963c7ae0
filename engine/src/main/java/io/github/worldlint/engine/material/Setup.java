package io.github.worldlint.engine.material;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.density.Samplers;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.model.Worldgen;

/** What every stage of one dimension under one seed is built from. */
public record Setup(Worldgen worldgen, Heights heights, SeededNoises noises, Samplers samplers, Palette palette) {}
