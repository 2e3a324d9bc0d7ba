package dev.kuiper.render.model.internal.formats;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Restates the lines of OBJ and MTL files in the narrower dialect that Assimp reads rightly. */
final class ObjLines {
    private static final Pattern SPACES = Pattern.compile(" +");
    private static final Pattern COORDINATES_OF_CORNER = Pattern.compile("( -?\\d+)/-?\\d+");
    private static final Pattern ZERO_REFERENCE = Pattern.compile("/0(?!\\d)");
    private static final Pattern MAP_OPTION =
            Pattern.compile("\\G +-(?:(?:[ost]|mm)(?: +[-+.\\d][-+.\\deE]*(?= ))+|(?:blend[uv]|bm|boost|cc|clamp"
                    + "|colorspace|imfchan|texres|type) +\\S+)");

    private final StringBuilder out = new StringBuilder();
    private final boolean hasCoordinates;
    private String object = "";

    private ObjLines(boolean hasCoordinates) {
        this.hasCoordinates = hasCoordinates;
    }

    /** An OBJ file without its comments and its {@code mtllib} lines. */
    static String geometry(String text) {
        ObjLines result = new ObjLines(text.contains("\nvt "));
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            if (!line.startsWith("#")) {
                result.add(line.endsWith("\\") ? continued(line, lines) : line);
            }
        }
        return result.out.toString();
    }

    private static String continued(String first, Iterator<String> rest) {
        StringBuilder line = new StringBuilder(first);
        while (line.charAt(line.length() - 1) == '\\') {
            line.setCharAt(line.length() - 1, ' ');
            line.append(rest.hasNext() ? rest.next() : "");
        }
        return line.toString();
    }

    private void add(String line) {
        String restated =
                switch (line.substring(0, Math.max(0, line.indexOf(' ')))) {
                    case "v" -> position(numbers(line));
                    case "vt" -> coordinates(numbers(line));
                    case "f" -> face(line);
                    case "o" -> object(line.substring(2).strip());
                    case "g" -> group(line.substring(2).strip());
                    case "mtllib" -> "";
                    default -> line;
                };
        out.append(restated).append('\n');
    }

    /** Assimp counts only the numbers that begin with a digit or a sign, and skips a vertex with too few. */
    private static String numbers(String line) {
        int comment = line.indexOf(" #");
        String bare = (comment < 0 ? line : line.substring(0, comment)).strip().replace(" .", " 0.");
        return bare.contains("  ") ? SPACES.matcher(bare).replaceAll(" ") : bare;
    }

    /** Keeps three coordinates and three channels of colour, but no alpha. */
    private static String position(String line) {
        int end = 0;
        for (int words = 0; words < 7 && end >= 0; words++) {
            end = line.indexOf(' ', end + 1);
        }
        return end < 0 ? line : line.substring(0, end);
    }

    /** The second coordinate is optional. */
    private static String coordinates(String line) {
        return line.indexOf(' ') == line.lastIndexOf(' ') ? line + " 0" : line;
    }

    /** Some programs write 0 for "none", or refer to texture coordinates that they never wrote. */
    private String face(String line) {
        String kept = line.contains("/0") ? ZERO_REFERENCE.matcher(line).replaceAll("/") : line;
        boolean dangling = !hasCoordinates && kept.indexOf('/') != kept.indexOf("//");
        return dangling ? COORDINATES_OF_CORNER.matcher(kept).replaceAll("$1/") : kept;
    }

    private String object(String name) {
        object = name;
        return "o " + PackedNames.packed(name, out.length());
    }

    /** A first group with its object's name would take the faces, and leave a node of that name empty. */
    private String group(String name) {
        if (name.equals(object)) {
            return "";
        }
        object = "";
        return "g " + name;
    }

    /** A line of an MTL file. */
    static String material(String line) {
        if (line.startsWith("map_")) {
            return map(line);
        }
        // One number stands for a grey.
        return line.startsWith("K") ? numbers(line).replaceFirst("^(K[adse])( \\S+)$", "$1$2$2$2") : line;
    }

    /** Of a map's options Assimp uses only clamping, and takes the short forms of the others for the file's name. */
    private static String map(String line) {
        int rest = line.indexOf(' ');
        if (rest < 0) {
            return "";
        }
        StringBuilder kept = new StringBuilder(line.substring(0, rest));
        for (Matcher option = MAP_OPTION.matcher(line).region(rest, line.length()); option.find(); ) {
            kept.append(option.group().contains("-clamp") ? option.group() : "");
            rest = option.end();
        }
        return kept + line.substring(rest).replaceFirst("(\\.\\w{3,4}) +#.*", "$1");
    }
}
