package judge;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Bytes on their way to the judge. */
final class Wire {
    byte[] bytes = new byte[256];
    int size;

    void tag(char tag) {
        reserve(1);
        bytes[size++] = (byte) tag;
    }

    void int32(int value) {
        reserve(4);
        bytes[size] = (byte) value;
        bytes[size + 1] = (byte) (value >> 8);
        bytes[size + 2] = (byte) (value >> 16);
        bytes[size + 3] = (byte) (value >> 24);
        size += 4;
    }

    void counted(char tag, int count) {
        tag(tag);
        int32(count);
    }

    void int64(char tag, long value) {
        counted(tag, (int) value);
        int32((int) (value >> 32));
    }

    void text(char tag, String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        counted(tag, encoded.length);
        append(encoded, encoded.length);
    }

    void append(Wire other) {
        append(other.bytes, other.size);
    }

    private void append(byte[] more, int length) {
        reserve(length);
        System.arraycopy(more, 0, bytes, size, length);
        size += length;
    }

    private void reserve(int more) {
        if (size + more > bytes.length) bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * size));
    }
}
