package rpskit.driver;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the submission anew, so that no static state outlives a run. */
final class SubmissionLoader extends ClassLoader {
    static final String NAME = "submission";

    /** The JDK's classes and the driver's. Asking the parents for them in every run is slow. */
    private static final Map<String, Class<?>> OTHERS = new ConcurrentHashMap<>();

    private final Map<String, byte[]> classes;

    SubmissionLoader(Map<String, byte[]> classes) {
        super(NAME, SubmissionLoader.class.getClassLoader());
        this.classes = classes;
    }

    SubmissionLoader anew() {
        return new SubmissionLoader(classes);
    }

    /** The upload's data files lie in the working folder. */
    @Override
    protected URL findResource(String name) {
        File file = new File(name);
        try {
            return file.isFile() ? file.toURI().toURL() : null;
        } catch (MalformedURLException unusable) {
            return null;
        }
    }

    /** The file holds each class's name and then its bytes, both led by their length. */
    static Map<String, byte[]> readClasses(Path file) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
            while (in.available() > 0) {
                String name = new String(in.readNBytes(in.readInt()), "UTF-8");
                classes.put(name, in.readNBytes(in.readInt()));
            }
        }
        return classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            if (!OTHERS.containsKey(name)) {
                OTHERS.put(name, super.loadClass(name, resolve));
            }
            return OTHERS.get(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
