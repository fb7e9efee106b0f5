package rpskit.driver;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.lang.reflect.Field;
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.IntSupplier;
import rpskit.common.CpuTime;

/** Uses what first-year programs use, so that those classes go into the JVM's start-up archive. */
public final class Warmup {
    // Reflection has a class for each kind of field.
    private static final int FIXED_NUMBER = 1;
    private static final String FIXED_TEXT = "";
    private static String sharedText;

    private final String keptText = "";
    private int number;
    private String text;

    private Warmup() {
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Scanner scanner = new Scanner(System.in);
        System.out.printf("%s %d%n", scanner.nextLine().trim().toUpperCase(), CpuTime.millis());
        System.out.printf("%.2f %s %s%n", Math.PI, Math.E, new DecimalFormat("0.00").format(Math.PI));
        System.out.println(scanner.next().matches("(?i)\\s*[yn]+|\\w*"));
        System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
        IntSupplier draw = () -> new OtherRandom().nextInt(1, 8);
        List<Integer> drawn = new ArrayList<>(List.of(draw.getAsInt(), draw.getAsInt()));
        Hooks.shuffle(drawn);
        System.out.println(drawn.stream().map(String::valueOf).toList());
        for (Field field : Warmup.class.getDeclaredFields()) {
            field.get(new Warmup());
        }
        for (String name : List.of("Probe", "Probe$1", "Action", "Operands", "Values", "Snapshot", "Run$Over")) {
            Class.forName("rpskit.driver." + name);
        }
        // These two lines only load classes that the driver needs in most runs.
        new Tallies().accept("", Double.parseDouble("3"));
        new InterruptedIOException(Thread.currentThread().getState().name()).getStackTrace();
        Hooks.exit(0);
    }
}
