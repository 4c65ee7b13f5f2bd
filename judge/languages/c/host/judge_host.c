/* The host of C and C++: see docs/hosts.md. It is compiled once, as either, apart from any attempt. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "judge_host.h"

typedef struct {
    char *bytes;
    size_t length, room;
} Buffer;

static FILE *result;
static const JudgeNodes *node_kinds;

static void *allocated(void *memory) {
    if (memory) return memory;
    fputs("out of memory\n", stderr);
    abort();
}

static inline char *extend(Buffer *buffer, size_t size) {
    if (buffer->length + size >= buffer->room) {
        buffer->room = 2 * (buffer->length + size) + 64;
        buffer->bytes = (char *)allocated(realloc(buffer->bytes, buffer->room));
    }
    buffer->length += size;
    return buffer->bytes + buffer->length - size;
}

static inline void append(Buffer *buffer, const void *bytes, size_t size) {
    if (size) memcpy(extend(buffer, size), bytes, size);
}

static void append_head(Buffer *buffer, char tag, int count) {
    append(buffer, &tag, 1);
    append(buffer, &count, 4);
}

static void mark_progress(void) {
    fputc('.', result);
    fflush(result);
}

/* Runs before the attempt's own initialisers. */
__attribute__((constructor(101))) static void before_loading(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    const char *path = getenv("JUDGE_RESULT");
    result = path ? fopen(path, "ab") : NULL;
    if (!result) {
        perror("JUDGE_RESULT");
        _Exit(1);
    }
    mark_progress();
}

void judge_no_return(const char *function) {
    fprintf(stderr, "%s ended without a return\n", function);
    _Exit(1);
}

/* Reading. The items of a list of integers or characters have no tags of their own. */

static const char *cursor;
static int untagged_ints, untagged_chars;
static Buffer given_nodes;

static inline int take_count(void) {
    int count;
    memcpy(&count, cursor, 4);
    cursor += 4;
    return count;
}

int judge_read_list(void) {
    /* A character that is taken for a string. */
    if (untagged_chars) return 1;
    char tag = *cursor++;
    int count = take_count();
    if (tag == 'I') untagged_ints = count;
    else if (tag != '[') untagged_chars = count;
    return count;
}

long long judge_read_integer(void) {
    if (untagged_ints) return untagged_ints--, take_count();
    if (untagged_chars) return untagged_chars--, *cursor++;
    char tag = *cursor++;
    if (tag == 't' || tag == 'f') return tag == 't';
    if (tag == 's') {
        int length = take_count();
        return (cursor += length)[-length];
    }
    long long value;
    memcpy(&value, cursor, 8);
    cursor += 8;
    return value;
}

double judge_read_double(void) {
    if (untagged_ints || *cursor != 'd') return (double)judge_read_integer();
    double value;
    memcpy(&value, cursor + 1, 8);
    cursor += 9;
    return value;
}

static void *given_node(long long number) {
    return number < 0 ? NULL : ((void **)given_nodes.bytes)[number];
}

void *judge_read_node(void) {
    char tag = *cursor++;
    int number = take_count();
    if (tag == '@') return given_node(number);
    cursor += number;
    return NULL;
}

static void read_group(void) {
    int fields = judge_read_list() - 2;
    cursor++;
    int length = take_count();
    const JudgeNodes *kind = node_kinds;
    while (strncmp(kind->kind, cursor, length)) kind++;
    cursor += length;
    int count = judge_read_list(), is_graph = !strcmp(kind->kind, "graph");
    void **nodes = (void **)extend(&given_nodes, count * sizeof(void *));
    for (int at = 0; at < count; at++) nodes[at] = kind->make(judge_read_integer());
    for (int field = 0; field < fields; field++) {
        judge_read_list();
        for (int at = 0; at < count; at++) {
            for (int links = is_graph ? judge_read_list() : 1; links > 0; links--) {
                kind->link(nodes[at], field, given_node(judge_read_integer()));
            }
        }
    }
}

void *judge_read_array(char form, int size, int rank, int *count, int **counts) {
    int length = judge_read_list(), step = rank > 1 ? (int)sizeof(void *) : size;
    /* One item more, which ends a string. */
    char *items = (char *)allocated(calloc(length + 1, step));
    if (count) *count = length;
    if (counts) *counts = (int *)allocated(calloc(length + 1, sizeof(int)));
    for (int at = 0; at < length; at++) {
        if (rank > 1) {
            ((void **)items)[at] = judge_read_array(form, size, rank - 1, counts ? *counts + at : NULL, NULL);
        } else if (form == '@') ((void **)items)[at] = judge_read_node();
        else if (form == 'd' && size == sizeof(float)) ((float *)items)[at] = (float)judge_read_double();
        else if (form == 'd' && size == sizeof(double)) ((double *)items)[at] = judge_read_double();
        else if (form == 'd') ((long double *)items)[at] = judge_read_double();
        else if (size == 4) ((int32_t *)items)[at] = (int32_t)judge_read_integer();
        else {
            long long value = judge_read_integer(), wide[] = {value, -(value < 0)};
            memcpy(items + (size_t)at * size, wide, size);
        }
    }
    return items;
}

/* Writing. */

static Buffer replies, values, targets, met_nodes;
static int reply_count, first_of_reply, reused;

void judge_write_list(int count) { append_head(&replies, '[', count); }

void judge_write_bool(int value) { append(&replies, value ? "t" : "f", 1); }

void judge_write_integer(long long value) {
    append(&replies, "i", 1);
    append(&replies, &value, 8);
}

void judge_write_unsigned(unsigned long long value) {
    char digits[24];
    if (value <= INT64_MAX) judge_write_integer((long long)value);
    else judge_write_text('r', digits, snprintf(digits, sizeof digits, "%llu", value));
}

void judge_write_double(double value) {
    append(&replies, "d", 1);
    append(&replies, &value, 8);
}

void judge_write_ints(const int *items, int count) {
    append_head(&replies, 'I', count);
    append(&replies, items, (size_t)count * 4);
}

void judge_write_text(char tag, const char *text, int length) {
    append_head(&replies, tag, length);
    append(&replies, text, length);
}

void judge_write_string(char tag, const char *text) {
    if (text) judge_write_text(tag, text, (int)strlen(text));
    else judge_write_text('n', "NULL", 4);
}

static void write_item(char form, int size, const void *item) {
    if (form == '@') judge_write_node(*(void *const *)item);
    else if (form == 's') judge_write_string('s', *(char *const *)item);
    else if (form == 'c') judge_write_text('s', (const char *)item, 1);
    else if (form == 'd' && size == sizeof(float)) judge_write_double(*(const float *)item);
    else if (form == 'd' && size == sizeof(double)) judge_write_double(*(const double *)item);
    else if (form == 'd') judge_write_double((double)*(const long double *)item);
    else {
        unsigned long long bits = 0;
        int spare = size < 8 ? 64 - 8 * size : 0;
        memcpy(&bits, item, 8 - spare / 8);
        if (form == 'b') judge_write_bool(bits != 0);
        else if (form == 'u') judge_write_unsigned(bits);
        else judge_write_integer((long long)(bits << spare) >> spare);
    }
}

void judge_write_array(char form, int size, int rank, const void *items, int count, const int *counts) {
    if (rank == 0) write_item(form, size, items);
    else if (count < 0) judge_write_string('o', "an array of negative size");
    else if (count > 0 && !items) judge_write_string('n', NULL);
    else if (count > 0 && rank > 1 && !counts) judge_write_string('o', "rows whose sizes were never set");
    else if (rank == 1 && form == 'i' && size == 4) judge_write_ints((const int *)items, count);
    else if (rank == 1 && form == 'c') judge_write_text('C', (const char *)items, count);
    else {
        judge_write_list(count);
        for (int at = 0; at < count; at++) {
            if (rank == 1) write_item(form, size, (const char *)items + (size_t)at * size);
            else judge_write_array(form, size, 1, ((void *const *)items)[at], counts[at], NULL);
        }
    }
}

/* The replies' nodes, in a hash table by address. */

typedef struct {
    void *node;
    int number, is_given;
} Entry;

static Entry *table;
static size_t table_size, table_used;

static Entry *place_of(void *node) {
    /* Nodes that are close in memory stay close in the table, which saves cache misses. */
    uint64_t address = (uintptr_t)node;
    size_t at = (size_t)(((address >> 9) * 0x9E3779B97F4A7C15u >> 32) + (address >> 4 & 31));
    while (table[at &= table_size - 1].node && table[at].node != node) at++;
    return table + at;
}

static Entry *entry_of(void *node) {
    if (4 * table_used >= 3 * table_size) {
        Entry *old = table;
        size_t old_size = table_size;
        table_size = old_size ? 2 * old_size : 256;
        table = (Entry *)allocated(calloc(table_size, sizeof(Entry)));
        for (size_t at = 0; at < old_size; at++) {
            if (old[at].node) *place_of(old[at].node) = old[at];
        }
        free(old);
    }
    Entry *entry = place_of(node);
    if (!entry->node) entry->node = node, entry->number = -1, table_used++;
    return entry;
}

static int met_count(void) { return (int)(met_nodes.length / sizeof(void *)); }

/* A node of an earlier reply gets a new number, since it may have changed. */
static int number_of(void *node) {
    if (!node) return -1;
    Entry *entry = entry_of(node);
    if (entry->number < first_of_reply) {
        entry->number = met_count();
        reused += entry->is_given;
        append(&met_nodes, &node, sizeof node);
    }
    return entry->number;
}

void judge_show_value(long long value) { append(&values, &value, 8); }

void judge_show_count(int count) { append(&targets, &count, 4); }

void judge_show_target(void *node) { judge_show_count(number_of(node)); }

void judge_write_node(void *node) {
    int at = met_count();
    if (node) append_head(&replies, '@', number_of(node));
    else judge_write_string('n', NULL);
    for (; at < met_count(); at++) node_kinds->show(((void **)met_nodes.bytes)[at]);
}

/* The run. */

static int steps_left;

void judge_start(const JudgeNodes *kinds, int counts_reused) {
    static Buffer input;
    enum { CHUNK = 1 << 16 };
    for (size_t got = CHUNK; got == CHUNK; input.length -= CHUNK - got) {
        got = fread(extend(&input, CHUNK), 1, CHUNK, stdin);
    }
    cursor = input.bytes;
    node_kinds = kinds;
    for (int groups = judge_read_list(); groups > 0; groups--) read_group();
    for (size_t at = 0; counts_reused && at < given_nodes.length / sizeof(void *); at++) {
        entry_of(given_node(at))->is_given = 1;
    }
    steps_left = judge_read_list() / 2;
    mark_progress();
}

static void finish(void) {
    Buffer body = replies;
    const long long *numbers = (const long long *)values.bytes;
    int count = met_count(), narrow = 0;
    memset(&replies, 0, sizeof replies);
    judge_write_list(3);
    while (narrow < count && numbers[narrow] == (int)numbers[narrow]) narrow++;
    append_head(&replies, narrow == count ? 'I' : '[', count);
    for (int at = 0; at < count; at++) {
        if (narrow == count) append(&replies, numbers + at, 4);
        else judge_write_integer(numbers[at]);
    }
    judge_write_ints((const int *)targets.bytes, (int)(targets.length / 4));
    judge_write_integer(reused);
    judge_write_list(reply_count);
    fwrite(replies.bytes, 1, replies.length, result);
    if (body.length) fwrite(body.bytes, 1, body.length, result);
    /* No destructor runs: those of a long list would overflow the stack. */
    _Exit(fflush(NULL) != 0);
}

int judge_step(void) {
    static const char *resume;
    static size_t last_reply;
    if (steps_left-- == 0) finish();
    if (resume) cursor = resume, resume = NULL;
    int operation = (int)judge_read_integer();
    int passes_reply = *cursor == 'n', count = judge_read_list();
    if (passes_reply) {
        static Buffer copy;
        resume = cursor + count;
        untagged_chars = copy.length = 0;
        append(&copy, replies.bytes + last_reply, replies.length - last_reply);
        cursor = copy.bytes;
    }
    if (operation >= 0) reply_count++, last_reply = replies.length, first_of_reply = met_count();
    return operation;
}
