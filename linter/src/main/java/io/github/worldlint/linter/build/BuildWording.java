package io.github.worldlint.linter.build;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.rules.compare.TerrainChanged;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Messages are written for the command line. This puts a build tool's options and commands in place of its flags. */
record BuildWording(BuildTool tool) {
    private static final Map<String, String> PARAMETERS = Map.of(
            "--with", "dependencies",
            "--release", "releases",
            "--game-data", "gameData",
            "--config", "config",
            "--baseline", "baseline",
            "--fail-on", "failOn",
            "--against", "against",
            "--threads", "threads");

    private static final Map<String, String> SETTINGS = Map.of(
            "--preset",
            "probe.preset",
            "--seed",
            "probe.seeds",
            "--chunks",
            "probe.chunks",
            "--no-probe",
            "probe.enabled = false");

    /** A span in backticks, or a flag outside of one. */
    private static final Pattern SPAN =
            Pattern.compile("`([^`]++)`|(?<![^\\s(])(--format \\w+|--[a-z][a-z-]*+)(?![\\w/])");

    /** A command that a plugin has too. With other flags, such as {@code --accept}, it stays the command line's. */
    private static final Pattern TASK = Pattern.compile("worldlint (?:(snapshot)(?: .*)?|(check|diff))");

    String of(String text) {
        return SPAN.matcher(text.replace("WORLDLINT_JAVA_OPTS", tool.javaOptions()))
                .replaceAll(span -> Matcher.quoteReplacement(reworded(span)));
    }

    /** @param acceptance what to do about a change of terrain, for which the command line's advice does not apply */
    CheckResult of(CheckResult result, String acceptance) {
        return new CheckResult(
                result.findings().stream()
                        .map(finding ->
                                finding.withRemedy(finding.is(TerrainChanged.RULE) ? acceptance : of(finding.remedy())))
                        .toList(),
                result.dimensions(),
                result.notChecked().stream().map(this::of).toList(),
                result.totals(),
                result.failOn());
    }

    private String reworded(MatchResult span) {
        String words = span.group(1) == null ? span.group(2) : span.group(1);
        Matcher task = TASK.matcher(words);
        if (task.matches()) {
            return "`" + tool.command(task.group(1) == null ? task.group(2) : task.group(1)) + "`";
        }
        String[] flag = words.split("[ =]", 2);
        if (PARAMETERS.containsKey(flag[0])) {
            return "`" + tool.option(PARAMETERS.get(flag[0])) + (flag.length > 1 ? "=" + flag[1] : "") + "`";
        }
        if (SETTINGS.containsKey(flag[0])) {
            return "`" + SETTINGS.get(flag[0]) + "`" + (flag.length > 1 ? " set to " + flag[1] : "") + " in "
                    + Settings.FILE_NAME;
        }
        return flag[0].equals("--format") ? "the report" : span.group();
    }
}
