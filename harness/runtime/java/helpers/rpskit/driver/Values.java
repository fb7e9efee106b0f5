package rpskit.driver;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import rpskit.common.Json;

/** Turns what a step gave into JSON, without calling any of the student's code. */
final class Values {
    static final int TEXT_LIMIT = 2000;

    private static final int ITEM_LIMIT = 100;

    private final Map<Object, Integer> firstSlots = new IdentityHashMap<>();

    void noteSlot(Object result, int slot) {
        if (!isScalar(result)) {
            firstSlots.putIfAbsent(result, slot);
        }
    }

    /** Whether it is of one of the commonest kinds, all of which never change and are equal by value. */
    static boolean isPlain(Object value) {
        return value == null || value instanceof String || value instanceof Boolean
            || value instanceof Integer || value instanceof Double;
    }

    static boolean isScalar(Object value) {
        return isPlain(value) || value instanceof Character || value instanceof Enum
            || value instanceof Number && !Members.isSubmitted(value.getClass());
    }

    /** Adds a step's result to what is reported of it. */
    void describeResult(Object result, Map<String, Object> seen) {
        seen.put("value", describe(result instanceof StringBuilder text ? text.toString() : result));
        if (result instanceof Character) {
            seen.put("isChar", true);
        } else if (result instanceof Double || result instanceof Float || result instanceof Long) {
            seen.put("digits", result.toString());
        } else if (isList(result)) {
            seen.put("items", describeItems(result, true));
        }
    }

    private static boolean isList(Object value) {
        return value instanceof Collection ? !Members.isSubmitted(value.getClass())
            : value != null && value.getClass().isArray();
    }

    private List<Object> describeItems(Object list, boolean withRows) {
        Object array = list instanceof Collection<?> collection ? collection.toArray() : list;
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Math.min(Array.getLength(array), ITEM_LIMIT); i++) {
            Object item = Array.get(array, i);
            items.add(withRows && isList(item) ? describeItems(item, false) : describe(item));
        }
        return items;
    }

    Object describe(Object value) {
        if (value instanceof Enum<?> constant) {
            String type = constant.getDeclaringClass().getName();
            return Json.object("kind", "constant", "type", type, "name", constant.name());
        }
        if (value instanceof String || value instanceof Character) {
            String text = value.toString();
            return text.substring(0, Math.min(text.length(), TEXT_LIMIT + 1));
        }
        if (isScalar(value)) {
            boolean isJson = !(value instanceof Number number) || Double.isFinite(number.doubleValue());
            return isJson ? value : value.toString();
        }
        if (value instanceof RandomGenerator) {
            return Json.object("kind", "random");
        }
        Map<String, Object> object = Json.object("kind", "object", "type", value.getClass().getName());
        Integer slot = firstSlots.get(value);
        if (slot != null) {
            object.put("slot", slot);
        }
        return object;
    }
}
