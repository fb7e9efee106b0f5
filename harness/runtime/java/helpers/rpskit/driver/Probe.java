package rpskit.driver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import rpskit.common.Json;

/**
 * Carries out the steps of a script, and reports what each gave. A step is the number of its
 * action, its target, and then its arguments.
 */
final class Probe {
    private static final int FIRST_ARGUMENT = 2;

    private static volatile Map<String, Object> interruption;

    private final Run run;
    private final List<Object> slots = new ArrayList<>();
    private final Operands operands;
    private final Action[] actions;
    private final Values values = new Values();
    /** Most steps only give a plain value that an earlier one gave, so each such report is made once. */
    private final Map<Object, byte[]> plainReports = new HashMap<>();

    Probe(Run run) {
        this.run = run;
        operands = new Operands(run.loader, slots);
        actions = new Action[run.request.actions.size()];
    }

    /** Kept apart from what is thrown, which the student's code may catch. */
    static void interruptStep(Map<String, Object> how) {
        if (interruption == null) {
            interruption = how;
        }
    }

    void perform() {
        for (String[] step : run.request.steps) {
            interruption = null;
            Laps.reset();
            Map<String, Object> seen = new HashMap<>();
            Object result = null;
            try {
                result = perform(step, seen);
                if (!Values.isPlain(result)) {
                    values.describeResult(result, seen);
                }
            } catch (Throwable thrown) {
                interruptStep(Endings.crash(thrown));
            }
            run.checkAlive();
            values.noteSlot(result, slots.size());
            slots.add(result);
            if (interruption != null) {
                seen = Json.object("trouble", interruption);
            }
            String printed = run.screen.takeUnshown();
            if (!printed.isEmpty()) {
                seen.put("printed", printed);
            }
            byte[] report = seen.isEmpty() ? plainReportOf(result) : reportOf(result, seen);
            run.terminal.write(report, 0, report.length);
        }
    }

    private byte[] plainReportOf(Object result) {
        byte[] report = plainReports.get(result);
        if (report == null) {
            report = reportOf(result, new HashMap<>());
            plainReports.put(result, report);
        }
        return report;
    }

    private byte[] reportOf(Object result, Map<String, Object> seen) {
        if (Values.isPlain(result) && !seen.containsKey("trouble")) {
            values.describeResult(result, seen);
        }
        seen.put("event", "step");
        return run.terminal.encode(seen);
    }

    private Object perform(String[] step, Map<String, Object> seen)
            throws ReflectiveOperationException {
        int number = Integer.parseInt(step[0]);
        String[] fields = run.request.actions.get(number);
        if (fields[0].equals("reload")) {
            operands.reload();
            Arrays.fill(actions, null);
            return null;
        }
        if (fields[0].equals("skip")) {
            return null;
        }
        if (actions[number] == null) {
            actions[number] = new Action(fields, operands);
        }
        Action action = actions[number];
        Object target = operands.decode(step[1], action.type);
        Object[] args = new Object[action.params.length];
        for (int i = 0; i < args.length; i++) {
            args[i] = operands.decode(step[FIRST_ARGUMENT + i], action.params[i]);
        }
        Object result = null;
        switch (fields[0]) {
            case "new" -> result = action.constructor().newInstance(args);
            case "call" -> result = action.method().invoke(target, args);
            case "hold" -> result = args[0];
            case "get" -> result = action.field().get(target);
            case "set" -> action.field().set(target, args[0]);
            case "inspect" -> seen.put("fields", inspect(action.type, target));
            default -> seen.put("tallies", tally(action, target, args));
        }
        return result;
    }

    private Map<String, Object> inspect(Class<?> type, Object target) throws IllegalAccessException {
        Map<String, Object> fields = Json.object();
        // A lambda would cost a short-lived JVM more than the whole step.
        new Snapshot(true, new BiConsumer<>() {
            @Override
            public void accept(String path, Object value) {
                fields.put(path, values.describe(value));
            }
        }).readFields(type, target);
        return fields;
    }

    private List<Object> tally(Action action, Object target, Object[] args) throws ReflectiveOperationException {
        Tallies tallies = new Tallies();
        Snapshot snapshot = new Snapshot(false, tallies);
        for (int i = 0; i < action.times; i++) {
            Object result = action.method().invoke(target, args);
            snapshot.readFields(action.type, target);
            snapshot.readResult(result);
        }
        return tallies.describe(values);
    }
}
