package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.schema.Id;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Stack;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/**
 * A position, as typed or as pasted from the debug screen, F3+C or a command.
 *
 * @param dimension the one that a pasted {@code /execute in} names
 */
@SuppressWarnings("JdkObsolete") // picocli hands over the arguments in a Stack.
record PositionArgument(int x, OptionalInt y, int z, Optional<Id> dimension) {
    static final PositionArgument ORIGIN = new PositionArgument(0, OptionalInt.empty(), 0, Optional.empty());

    private static final String NUMBER = "[-+]?(?:\\d+\\.?\\d*|\\.\\d+)";
    private static final String GAP = "(?:\\s*[,/]\\s*|\\s+)";
    private static final String NUMBERS =
            "\\[?(?<x>" + NUMBER + ")" + GAP + "(?:(?<y>" + NUMBER + "|~)" + GAP + ")?(?<z>" + NUMBER + ")]?";
    /** Git Bash takes a leading slash for a path, and puts its own folder before it. */
    private static final String SLASH = "(?:(?:[a-z]:[^:]*)?/)?";

    private static final String TELEPORT =
            SLASH + "(?:execute in (?<dimension>\\S+) run )?(?:tp|teleport) (?:[@\\w]\\S* )??";
    private static final String LABEL = "(?:xyz|block|targeted block|targeted fluid|chunk): ?";
    private static final Pattern FORM = Pattern.compile(
            "(?:(?<teleport>" + TELEPORT + ")|(?<setblock>" + SLASH + "setblock )|(?<label>" + LABEL + "))?" + NUMBERS
                    + "(?<rest>| .*)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern NUMERIC_WORD = Pattern.compile("[-+.,/\\[]*\\d[-+.,/\\d\\]]*|[,/]|~,?");

    /** Reads an option's position from one argument or several. */
    static final class BlockReader implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            try {
                option.setValue(block(take(args, 3)));
            } catch (TypeConversionException e) {
                throw refusal(command, option, e);
            }
        }
    }

    static ParameterException refusal(CommandSpec command, ArgSpec option, TypeConversionException cause) {
        return new ParameterException(
                command.commandLine(),
                "Invalid value for option '" + ((OptionSpec) option).longestName() + "': " + cause.getMessage(),
                cause);
    }

    /** Decimals are floored, which gives the block that a player stands in. */
    static PositionArgument block(String text) {
        Matcher form = match(text, "X,Y,Z or X,Z. Write 120,64,-35, or paste the line from F3, F3+C or /tp.");
        if (isChunkLine(form)) {
            throw new TypeConversionException("'" + text + "' names a chunk. Paste the XYZ or Block line.");
        }
        String y = form.group("y");
        PositionArgument at = new PositionArgument(
                floor(form.group("x")),
                y == null || y.equals("~") ? OptionalInt.empty() : OptionalInt.of(floor(y)),
                floor(form.group("z")),
                Optional.ofNullable(form.group("dimension")).map(Arguments::id));
        if (Math.max(Math.abs((long) at.x()), Math.abs((long) at.z())) > Area.BORDER) {
            throw new TypeConversionException("the world ends " + Area.BORDER + " blocks from the origin.");
        }
        return at;
    }

    /** In chunk coordinates: those that the text gives, or those of the chunk that holds a pasted block. */
    static PositionArgument chunk(String text) {
        String wanted = "CX,CZ. Write 3,-5, or paste the line from F3, F3+C or /tp.";
        Matcher form = match(text, wanted);
        if (form.start("x") > 1 && !isChunkLine(form)) {
            PositionArgument block = block(text);
            return new PositionArgument(block.x() >> 4, OptionalInt.empty(), block.z() >> 4, block.dimension());
        }
        // Three bare numbers, or decimals, are more likely a block's than a chunk's.
        if (!isChunkLine(form) && (form.group("y") != null || text.contains("."))) {
            throw new TypeConversionException("'" + text + "' is not " + wanted);
        }
        return new PositionArgument(
                floor(form.group("x")), OptionalInt.empty(), floor(form.group("z")), Optional.empty());
    }

    static int floor(String number) {
        if (!number.matches(NUMBER)) {
            throw new TypeConversionException("'" + number + "' is not a number.");
        }
        try {
            return new BigDecimal(number).setScale(0, RoundingMode.FLOOR).intValueExact();
        } catch (ArithmeticException e) {
            throw new TypeConversionException("'" + number + "' is far out of range.");
        }
    }

    static boolean isNumeric(String word) {
        return NUMERIC_WORD.matcher(word).matches();
    }

    /**
     * Joins the arguments that make one position, and leaves a pack that follows.
     *
     * @param most how many numbers to take if no label or command comes before them
     */
    static String take(Stack<String> args, int most) {
        String text = args.isEmpty() ? "" : args.pop().strip();
        if (FORM.matcher(text).matches()) {
            return text;
        }
        boolean isPasted = text.matches("(?i)" + SLASH + "(execute|tp|teleport|setblock)|targeted|" + LABEL);
        // The words before the first number.
        while (isPasted
                && !args.isEmpty()
                && !isNumeric(args.peek())
                && !args.peek().startsWith("--")) {
            text += " " + args.pop();
        }
        while (!args.isEmpty() && (isPasted || numbersIn(text) < most)) {
            if (isNumeric(args.peek()) || text.matches(".*\\[[^]]*|.*setblock( \\S+){3}")) {
                text += " " + args.pop();
            } else if (args.size() > 1
                    && args.peek().matches("(?i)[a-z]:.*/")
                    && isNumeric(args.get(args.size() - 2))) {
                // A lone slash, as Git Bash rewrites it.
                args.pop();
            } else {
                break;
            }
        }
        return text;
    }

    private static long numbersIn(String text) {
        return Pattern.compile(NUMBER + "|~").matcher(text).results().count();
    }

    private static Matcher match(String text, String wanted) {
        Matcher form = FORM.matcher(text.strip().replaceAll("\\s+", " "));
        if (!form.matches() || !form.group("rest").matches(allowedRest(form))) {
            throw new TypeConversionException("'" + text + "' is not " + wanted);
        }
        return form;
    }

    /** What the game prints after the position: the view's direction, a block, or the place within the chunk. */
    private static String allowedRest(Matcher form) {
        if (form.group("teleport") != null) {
            return "| \\S+ \\S+";
        }
        if (form.group("setblock") != null) {
            return ".*";
        }
        return form.group("label") != null ? "| \\[.*]" : "";
    }

    private static boolean isChunkLine(Matcher form) {
        return form.group("label") != null
                && form.group("label").toLowerCase(Locale.ROOT).startsWith("chunk");
    }
}
