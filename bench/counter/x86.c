/* The time-stamp counter. It ticks at a fixed rate, which is usually below the core's clock. */
#include "counter.h"

#include <cpuid.h>
#include <string.h>
#include <sys/time.h>

static const char *brand_string(void) {
    static unsigned words[13]; /* 48 characters, then a terminator */
    for (unsigned i = 0; i < 12; i += 4) {
        if (!__get_cpuid(0x80000002 + i / 4, &words[i], &words[i + 1], &words[i + 2],
                         &words[i + 3])) {
            return "unknown";
        }
    }
    char *text = (char *)words;
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--) {
        text[end - 1] = '\0';
    }
    return text + strspn(text, " ");
}

static double wall_seconds(void) {
    struct timeval now = {0};
    (void)gettimeofday(&now, NULL);
    return (double)now.tv_sec + (double)now.tv_usec * 1e-6;
}

counter_info counter_open(void) {
    const double start = wall_seconds();
    const uint64_t first = counter_read();
    double elapsed = 0;
    while (elapsed < 0.02) {
        elapsed = wall_seconds() - start;
    }
    const double rate = (double)(counter_read() - first) / elapsed;
    return (counter_info){"TSC", "cycles", brand_string(), rate};
}

uint64_t counter_read(void) {
    return __builtin_ia32_rdtsc();
}
