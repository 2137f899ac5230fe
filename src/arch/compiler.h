/* Every compiler extension that the core uses, each with its plain C99 twin. */
#ifndef BILIN_ARCH_COMPILER_H
#define BILIN_ARCH_COMPILER_H

#if defined(__GNUC__)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define NO_RETURN __attribute__((noreturn))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
/* The optimiser forgets what it knew about `variable`. */
#define OPAQUE(variable) __asm__("" : "+r"(variable))
#else
#define ALWAYS_INLINE inline
#define NEVER_INLINE
#define NO_RETURN
#define LIKELY(condition) (condition)
#define OPAQUE(variable)                                                                           \
    do {                                                                                           \
        volatile unsigned char opaque_zero = 0;                                                    \
        (variable) ^= opaque_zero;                                                                 \
    } while (0)
#endif

/* Before a loop over limbs, whose length is a small constant. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define UNROLL _Pragma("GCC unroll 24")
#else
#define UNROLL
#endif

#define JOIN_TOKENS(a, b) a##b
#define JOIN(a, b) JOIN_TOKENS(a, b)

#define STATIC_ASSERT(condition, name) typedef char JOIN(assert_, name)[(condition) ? 1 : -1]
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
