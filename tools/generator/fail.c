#include "fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <gmp.h>

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    gmp_vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}
