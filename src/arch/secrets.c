/* What work on secrets needs of the processor before it, and what it leaves there after. */
#include <bilin/base.h>

#include "arch/cpu.h"

#if defined(CPU_IS_ASKED) && defined(__x86_64__)
#include "arch/x64/registers.h"
#elif GNU_EXTENSIONS && defined(__aarch64__) && defined(__ARM_NEON)
#include "arch/arm/registers.h"
#else
#include "arch/portable/registers.h"
#endif

bilin_secrets bilin_secrets_begin(void) {
    return enter_constant_time_mode();
}

static NEVER_INLINE void scrub_registers(void) {
    clear_registers();
}

static NEVER_INLINE void scrub_stack(size_t bytes) {
#if GNU_EXTENSIONS
    void *below = __builtin_alloca(bytes);
#else
    uint8_t below[bytes + 1];
#endif
    bilin_wipe(below, bytes);
}

/* Registers come first, since a call may spill them. This frame is not wiped, and clang pads a
 * larger one by pushing a register, so the work is done in two others. */
NEVER_INLINE void bilin_secrets_end(bilin_secrets begun, size_t stack_bytes) {
    scrub_registers();
    scrub_stack(stack_bytes);
    leave_constant_time_mode(begun);
}
