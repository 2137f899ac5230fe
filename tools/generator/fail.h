#ifndef BILIN_GENERATOR_FAIL_H
#define BILIN_GENERATOR_FAIL_H

#ifdef __GNUC__
#define NO_RETURN __attribute__((noreturn))
#else
#define NO_RETURN
#endif

/* Prints why there is no curve, in gmp_printf's format, and exits. CMake shows the message. */
NO_RETURN void fail(const char *format, ...);

#endif
