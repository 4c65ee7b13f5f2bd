/* What the glue of a C or C++ attempt calls: see docs/hosts.md. */
#ifdef __cplusplus
extern "C" {
#endif

/* An attempt may define int as a macro, and the glue comes after it. */
typedef int judge_count;

typedef struct {
    const char *kind;
    void *(*make)(long long value);
    /* Sets the field with that number, or adds that neighbour. */
    void (*link)(void *node, int field, void *target);
    /* Writes the node's value, and then its targets. */
    void (*show)(void *node);
} JudgeNodes;

/* `kinds` begins with that of the replies, and ends with an empty one. */
void judge_start(const JudgeNodes *kinds, int counts_reused);
/* The next operation, whose arguments are then to be read. After the last, the process ends. */
int judge_step(void);
__attribute__((noreturn)) void judge_no_return(const char *function);

/* The length of a list or a string, whose items are then to be read. */
int judge_read_list(void);
long long judge_read_integer(void);
double judge_read_double(void);
void *judge_read_node(void);

void judge_write_list(int count);
void judge_write_bool(int value);
void judge_write_integer(long long value);
void judge_write_unsigned(unsigned long long value);
void judge_write_double(double value);
void judge_write_ints(const int *items, int count);
void judge_write_text(char tag, const char *text, int length);
void judge_write_string(char tag, const char *text);
void judge_write_node(void *node);

void judge_show_value(long long value);
void judge_show_count(int count);
void judge_show_target(void *node);

/*
 * C's arrays, `rank` deep, with their length and those of their rows. An item has `size` bytes, and
 * its `form` is [i]nteger, [u]nsigned, [d]ecimal, [b]oolean, [c]haracter, [s]tring or @ for a node.
 */
void *judge_read_array(char form, int size, int rank, int *count, int **counts);
void judge_write_array(char form, int size, int rank, const void *items, int count, const int *counts);

#ifdef __cplusplus
}
#endif
