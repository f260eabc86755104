import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

/**
 * Lets check_kata play the class Adapter beside it. There is nothing to change here, but to give it
 * Adapter's package. It speaks version 1 of the protocol in docs/kata/protocol.md of kata-games.
 */
public class Relay {
    private static final Map<String, List<Executable>> OVERLOADS = new HashMap<>();
    private static final Map<String, Object> GAMES = new HashMap<>();

    public static void main(String[] arguments) throws IOException {
        // The protocol gets the pipes to itself: prints go to standard error, and System.in is empty.
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var output = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.setOut(System.err);
        OVERLOADS.put("new", List.of(Adapter.class.getDeclaredConstructors()));
        for (Class<?> type = Adapter.class; type != Object.class; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                String name = method.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
                OVERLOADS.computeIfAbsent(name, absent -> new ArrayList<>()).add(method);
            }
        }
        output.print("kata-relay\t1\tjava\n");
        var answers = new StringBuilder();
        for (String line; (line = requests.readLine()) != null; ) {
            if (line.isEmpty()) {
                output.print(answers);
                answers.setLength(0);
            } else {
                answers.append(answer(List.of(line.split("\t")))).append('\n');
            }
        }
        System.exit(0); // Whatever threads the game has left running.
    }

    private static String answer(List<String> fields) {
        String number = fields.get(0), verb = fields.get(1);
        Object game = GAMES.get(number), value = null;
        try {
            switch (verb) {
                case "new" -> GAMES.put(number, call(null, verb, decode(fields.listIterator(2))));
                case "call" -> value = call(game, fields.get(2), decode(fields.listIterator(3)));
                default -> value = each(game, fields.get(2), fields.subList(3, fields.size()));
            }
            return "ok\t" + encode(value);
        } catch (NoSuchMethodException missing) {
            return "missing";
        } catch (Throwable thrown) {
            return describe(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
        }
    }

    private static String describe(Throwable error) {
        boolean isFault = error instanceof VirtualMachineError || error instanceof LinkageError;
        boolean isTodo = error instanceof UnsupportedOperationException && error.toString().contains("TODO");
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) error = error.getCause();
        String place = Stream.of(error.getStackTrace()) // The innermost line of the pair's own code.
                .filter(frame -> frame.getModuleName() == null && !"Relay.java".equals(frame.getFileName()))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber() + ", " + frame.getMethodName())
                .findFirst().orElse("");
        String word = isFault ? "fault" : isTodo ? "todo" : "exception";
        return word + "\t" + encode(error.toString()) + "\t" + encode(place);
    }

    private static Object call(Object game, String name, List<?> arguments) throws ReflectiveOperationException {
        for (Executable overload : OVERLOADS.getOrDefault(name, List.of())) {
            try {
                overload.setAccessible(true);
                if (overload instanceof Method method) return method.invoke(game, arguments.toArray());
                return ((Constructor<?>) overload).newInstance(arguments.toArray());
            } catch (IllegalArgumentException takesOtherParameters) {
                continue;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static Object each(Object game, String list, List<String> methods) throws ReflectiveOperationException {
        var rows = new ArrayList<>();
        for (Object item : items(call(game, list, List.of()))) {
            var row = new ArrayList<>(List.of(item));
            for (String method : methods) row.add(call(game, method, List.of(item.toString())));
            rows.add(row);
        }
        return rows;
    }

    /** What a collection of any kind holds, or else null. */
    private static Collection<?> items(Object value) {
        if (value instanceof Collection<?> collection) return collection;
        if (value instanceof Map<?, ?> map) return map.entrySet();
        if (value instanceof Map.Entry<?, ?> entry) return Arrays.asList(entry.getKey(), entry.getValue());
        if (!value.getClass().isArray()) return null;
        return IntStream.range(0, Array.getLength(value)).mapToObj(index -> Array.get(value, index)).toList();
    }

    private static String encode(Object value) {
        if (value == null) return "none";
        boolean isWhole = value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
        if (isWhole || value instanceof Boolean) return value.toString();
        Collection<?> items = value instanceof String ? null : items(value);
        if (items == null) {
            String text = value.toString().replace("\\", "\\\\");
            return '"' + text.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
        }
        var fields = new StringBuilder("[");
        for (Object item : items) fields.append('\t').append(encode(item));
        return fields.append("\t]").toString();
    }

    /** The values up to the end of the line or of a list. */
    private static List<Object> decode(Iterator<String> fields) {
        var values = new ArrayList<>();
        for (String field; fields.hasNext() && !(field = fields.next()).equals("]"); ) {
            if (field.startsWith("\"")) values.add(field.substring(1).translateEscapes());
            else values.add(field.equals("[") ? decode(fields) : Integer.valueOf(field));
        }
        return values;
    }
}
