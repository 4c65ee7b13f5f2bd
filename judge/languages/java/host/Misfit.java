package judge;

/** The attempt's types cannot take what the kata gives. The message is for the user. */
final class Misfit extends RuntimeException {
    Misfit(String message) {
        super(message);
    }

    /** A type's name without its packages and outer classes. */
    static String shortName(java.lang.reflect.Type type) {
        return type.getTypeName().replaceAll("\\w+[.$]", "");
    }
}
