/* The verb batch: one command a line, and one line in answer. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "reader.h"
#include "verbs.h"

static void run_line(command *c, char *line) {
    size_t count = 0;
    if (!split_words(line, &count)) {
        misuse(c, "a double quote is not closed");
        return;
    }
    char **words = calloc(count, sizeof *words);
    if (words == NULL) {
        refuse(c, "out of memory");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        words[i] = line;
        line += strlen(line) + 1;
    }
    run_words(c, words, count);
    free(words);
}

bool run_batch_line(const command *batch, char *line) {
    const text content = trim(text_of(line));
    if (content.length == 0 || content.start[0] == '#') {
        return true;
    }
    command c = {.out = batch->out,
                 .curve = batch->curve,
                 .in_batch = true,
                 .allow_files = batch->options[OPTION_ALLOW_FILES] != NULL};
    run_line(&c, line);
    if (c.outcome == OUTCOME_REFUSED || c.outcome == OUTCOME_MISUSED) {
        print(&c, "error: %s\n", c.cause);
    }
    return c.outcome == OUTCOME_DONE;
}

static bool run_lines(command *c, reader *r) {
    while (read_line(r)) {
        if (r->problem != NULL) {
            print(c, "error: %s\n", r->problem);
        }
        if (r->problem != NULL || !run_batch_line(c, r->line)) {
            c->outcome = OUTCOME_NEGATIVE;
        }
        if (!flush(c)) {
            return false;
        }
    }
    return !ferror(r->file) || refuse(c, "cannot read the commands: %s", strerror(errno));
}

bool run_batch(command *c) {
    if (c->in_batch) {
        return misuse(c, "a batch cannot start another");
    }
    const bool from_file = c->operand_count > 0 && strcmp(c->operands[0], "-") != 0;
    reader r = {.file = from_file ? fopen(c->operands[0], "rb") : stdin};
    if (r.file == NULL) {
        return refuse(c, "operand 1: cannot open the file: %s", strerror(errno));
    }
    const bool finished = run_lines(c, &r);
    release_reader(&r);
    if (from_file) {
        (void)fclose(r.file);
    }
    return finished;
}
