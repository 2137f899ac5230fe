/* Text as people save it: lines from a stream in UTF-8 or UTF-16. */
#ifndef BILIN_TOOL_READER_H
#define BILIN_TOOL_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;

/* The caller sets `file` and `whole`, and zeroes the rest. */
typedef struct {
    FILE *file;
    bool whole; /* all of the file is one line */

    char *line; /* in UTF-8, without a byte-order mark or a line end, and followed by a NUL */
    size_t length;
    const char *problem; /* why the line cannot be used, or NULL */

    size_t capacity;
    encoding encoding;
    bool unfinished; /* the rest of the last line is still to be skipped */
} reader;

/* Returns false at the end of the file or on an error, which ferror() tells apart. A line ends
 * with CR or LF, and nothing after that is read, so the stream can be a dialogue. A problem is
 * reported at once, without waiting for the end of its line. */
bool read_line(reader *r);

/* Wipes and frees the line. The file stays open. */
void release_reader(reader *r);

#endif
