#include <bilin/base.h>

/* getentropy gives no more in one call. */
enum { MAX_DRAW = 256 };

#if defined(_WIN32)
#include <windows.h>

#include <bcrypt.h>

static bool draw(uint8_t *out, size_t length) {
    return BCryptGenRandom(NULL, out, (ULONG)length, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
#elif defined(__unix__) || defined(__APPLE__)
/* POSIX.1-2024. Systems disagree on which header declares it in strict C99. */
int getentropy(void *buffer, size_t length);

static bool draw(uint8_t *out, size_t length) {
    return getentropy(out, length) == 0;
}
#else
static bool draw(const uint8_t *out, size_t length) {
    (void)out;
    (void)length;
    return false;
}
#endif

bilin_status bilin_os_random(void *state, uint8_t *out, size_t length) {
    (void)state;
    for (size_t done = 0; done < length; done += MAX_DRAW) {
        if (!draw(out + done, length - done < MAX_DRAW ? length - done : MAX_DRAW)) {
            bilin_wipe(out, length);
            return BILIN_ERROR_RANDOM;
        }
    }
    return BILIN_OK;
}
