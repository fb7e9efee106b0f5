package rpskit.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** What some steps of a script do, with its class and member looked up once for them all. */
final class Action {
    private static final int FIRST_PARAMETER = 4;

    final Class<?> type;
    final int times;
    /** The types that the step's arguments take. */
    final Class<?>[] params;

    private final String name;
    private Method method;
    private Constructor<?> constructor;

    /** The fields are the operation, class, member name and repeat count, and then each parameter's type. */
    Action(String[] fields, Operands operands) throws ReflectiveOperationException {
        type = operands.type(fields[1]);
        name = fields[2];
        times = Integer.parseInt(fields[3]);
        params = fields[0].equals("set")
            ? new Class<?>[] {field().getType()}
            : new Class<?>[fields.length - FIRST_PARAMETER];
        for (int i = FIRST_PARAMETER; i < fields.length; i++) {
            params[i - FIRST_PARAMETER] = operands.type(fields[i]);
        }
    }

    Method method() throws NoSuchMethodException {
        if (method == null) {
            method = Members.method(type, name, params);
        }
        return method;
    }

    Constructor<?> constructor() throws NoSuchMethodException {
        if (constructor == null) {
            constructor = Members.constructor(type, params);
        }
        return constructor;
    }

    Field field() throws NoSuchFieldException {
        return Members.field(type, name);
    }
}
