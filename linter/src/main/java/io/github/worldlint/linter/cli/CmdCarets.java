package io.github.worldlint.linter.cli;

import io.github.worldlint.schema.WorldlintException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Windows' cmd drops an unquoted caret before {@code worldlint.cmd} starts, which turns {@code HEAD^} into {@code HEAD}.
 * That launcher passes on what it can see of the command line.
 */
final class CmdCarets {
    /** The launcher's arguments, with their quotes. */
    private static final String ARGUMENTS = "WORLDLINT_CMD_ARGUMENTS";
    /** The line that started cmd. If PowerShell or another program ran the launcher, it still has the carets. */
    private static final String LINE = "WORLDLINT_CMD_LINE";

    private static final Pattern AGAINST = Pattern.compile("--against[= ]+([^\\s\"]+)");

    private CmdCarets() {}

    /**
     * The value of {@code --against} as it was typed.
     *
     * @throws WorldlintException if it is a bare HEAD that may have lost a caret
     */
    static String restore(String ref, Map<String, String> environment) {
        String arguments = environment.get(ARGUMENTS);
        if (arguments == null || arguments.contains(ref + "\"")) {
            return ref;
        }
        Matcher typed = AGAINST.matcher(environment.getOrDefault(LINE, ""));
        while (typed.find()) {
            if (typed.group(1).replace("^", "").equals(ref.replace("^", ""))) {
                return typed.group(1);
            }
        }
        if (ref.equalsIgnoreCase("HEAD") || ref.equals("@")) {
            throw new WorldlintException("cmd drops the ^ of " + ref + "^, so it is not clear which commit you mean."
                    + " Write --against \"" + ref + "\" or --against \"" + ref + "^\", with the quotes.");
        }
        return ref;
    }
}
