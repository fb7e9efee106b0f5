package rpskit.common;

import java.util.LinkedHashMap;
import java.util.Map;

/** Writes maps, lists and scalars as one line of ASCII JSON. The JDK has no writer of its own. */
public final class Json {
    private static final int USUAL_LENGTH = 128;

    private Json() {
    }

    /** Makes an object from alternating keys and values. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    public static String of(Object value) {
        StringBuilder out = new StringBuilder(USUAL_LENGTH);
        write(value, out);
        return out.toString();
    }

    private static void write(Object value, StringBuilder out) {
        String separator = "";
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey(), out.append(separator));
                write(entry.getValue(), out.append(':'));
                separator = ",";
            }
            out.append('}');
        } else if (value instanceof Iterable<?> items) {
            out.append('[');
            for (Object item : items) {
                write(item, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else if (value instanceof String text) {
            quote(text, out);
        } else {
            out.append(value);
        }
    }

    private static void quote(String text, StringBuilder out) {
        out.append('"');
        char[] characters = text.toCharArray();
        int written = 0;
        for (int i = 0; i < characters.length; i++) {
            char character = characters[i];
            if (character < ' ' || character > '~' || character == '"' || character == '\\') {
                out.append(text, written, i).append("\\u").append(Integer.toHexString(0x10000 | character), 1, 5);
                written = i + 1;
            }
        }
        out.append(text.substring(written)).append('"');
    }
}
