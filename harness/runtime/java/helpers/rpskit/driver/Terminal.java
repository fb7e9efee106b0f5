package rpskit.driver;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import rpskit.common.Json;

/** The real terminal. Messages travel in one stream with the output, so their order is exact. */
final class Terminal {
    private final String marker;
    private final OutputStream out =
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private final BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private volatile boolean reading;
    private volatile boolean writing;

    Terminal(String marker) {
        this.marker = marker;
    }

    synchronized void write(byte[] bytes, int offset, int length) {
        writing = true;
        try {
            out.write(bytes, offset, length);
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        } finally {
            writing = false;
        }
    }

    synchronized void flush() {
        try {
            out.flush();
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
    }

    byte[] encode(Map<String, Object> message) {
        return (marker + Json.of(message) + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    void queue(Map<String, Object> message) {
        byte[] bytes = encode(message);
        write(bytes, 0, bytes.length);
    }

    void send(Map<String, Object> message) {
        queue(message);
        flush();
    }

    String readLine() throws IOException {
        return in.readLine();
    }

    /** Says that the program waits, and returns what is typed, or null if the run is to stop. */
    String ask(Map<String, Object> waiting) throws IOException {
        reading = true;
        try {
            send(waiting);
            String line = readLine();
            return marker.equals(line) ? null : line;
        } finally {
            reading = false;
        }
    }

    boolean isReading() {
        return reading;
    }

    /** Time spent waiting for the harness is not the student's. */
    boolean awaitsHarness() {
        return reading || writing;
    }
}
