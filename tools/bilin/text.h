/* Blanks, names and words. */
#ifndef BILIN_TOOL_TEXT_H
#define BILIN_TOOL_TEXT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start;
    size_t length;
} text;

text text_of(const char *string);
bool is_blank(char c);
text trim(text t);

/* Whether `word` is, in any case, one of `names`, which | separates. The second form trims it. */
bool text_is_named(text word, const char *names);
bool is_named(const char *word, const char *names);

/* What to add to a message about `t`, if anything. Text that was pasted from a document often has a
 * blank, a dash or a quote that only looks right. */
const char *look_alike_hint(text t);

/* Appends to a list that is separated by commas, as far as it fits. */
void append_to_list(char *list, size_t capacity, const char *item);

/* Rewrites `line` as `*count` words, each followed by a NUL. Words are split at blanks and grouped
 * by double quotes. Returns false if a quote is left open. */
bool split_words(char *line, size_t *count);

#endif
