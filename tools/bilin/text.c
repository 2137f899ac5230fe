#include "text.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

text text_of(const char *string) {
    return (text){string, strlen(string)};
}

bool is_blank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

text trim(text t) {
    while (t.length > 0 && is_blank(t.start[0])) {
        t.start++;
        t.length--;
    }
    while (t.length > 0 && is_blank(t.start[t.length - 1])) {
        t.length--;
    }
    return t;
}

bool text_is_named(text word, const char *names) {
    for (;;) {
        const size_t length = strcspn(names, "|");
        size_t same = 0;
        while (length == word.length && same < length &&
               tolower((uint8_t)word.start[same]) == tolower((uint8_t)names[same])) {
            same++;
        }
        if (length == word.length && same == length) {
            return true;
        }
        if (names[length] == '\0') {
            return false;
        }
        names += length + 1;
    }
}

bool is_named(const char *word, const char *names) {
    return text_is_named(trim(text_of(word)), names);
}

const char *look_alike_hint(text t) {
    for (size_t i = 0; i < t.length; i++) {
        if (!is_blank(t.start[i]) && (t.start[i] < ' ' || t.start[i] > '~')) {
            return " (there is a character outside printable ASCII)";
        }
    }
    return "";
}

void append_to_list(char *list, size_t capacity, const char *item) {
    const size_t used = strlen(list);
    (void)snprintf(list + used, capacity - used, "%s%s", used > 0 ? ", " : "", item);
}

bool split_words(char *line, size_t *count) {
    char *out = line;
    bool quoted = false;
    bool in_word = false;
    *count = 0;
    for (const char *in = line; *in != '\0'; in++) {
        if (!quoted && is_blank(*in)) {
            if (in_word) {
                *out++ = '\0';
            }
            in_word = false;
            continue;
        }
        *count += !in_word;
        in_word = true;
        if (*in == '"') {
            quoted = !quoted;
        } else {
            *out++ = *in;
        }
    }
    *out = '\0';
    return !quoted;
}
