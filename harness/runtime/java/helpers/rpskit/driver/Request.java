package rpskit.driver;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What to run. Each line is a key and its URL-encoded values, with tabs between. */
final class Request {
    final List<String[]> actions = new ArrayList<>();
    final List<String[]> steps = new ArrayList<>();
    private final Map<String, String[]> settings = new HashMap<>();

    static Request read(Path file) throws IOException {
        Request request = new Request();
        try (InputStream in = new FileInputStream(file.toFile())) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
                request.add(line.split("\t", -1));
            }
        }
        return request;
    }

    private void add(String[] fields) {
        String[] values = new String[fields.length - 1];
        for (int i = 0; i < values.length; i++) {
            String field = fields[i + 1];
            values[i] = field.indexOf('%') < 0 ? field : URLDecoder.decode(field, StandardCharsets.UTF_8);
        }
        switch (fields[0]) {
            case "step" -> steps.add(values);
            case "action" -> actions.add(values);
            default -> settings.put(fields[0], values);
        }
    }

    boolean isProbe() {
        return text("entry").isEmpty();
    }

    boolean has(String key) {
        return settings.containsKey(key);
    }

    boolean flag(String key) {
        return text(key).equals("true");
    }

    String text(String key) {
        return settings.get(key)[0];
    }

    long number(String key) {
        return Long.parseLong(text(key));
    }

    String[] list(String key) {
        return settings.get(key);
    }
}
