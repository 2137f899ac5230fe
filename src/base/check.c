#include "base/check.h"

#include <bilin/base.h>

#ifdef BILIN_CHECKED
#include <stdio.h>
#include <stdlib.h>

void bilin_check_failed(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: bilin check failed: %s\n", file, line, condition);
    abort();
}
#endif
