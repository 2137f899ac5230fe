/* SHA-256's compression function on processors that have instructions for it. */
#ifndef BILIN_ARCH_SHA256_H
#define BILIN_ARCH_SHA256_H

#include "arch/cpu.h"

#ifdef BILIN_RUNTIME_DISPATCH
#include "arch/x64/sha256.h"
#else

/* Returns false, having done nothing, if the caller must do the work in C. */
#define sha256_compress_in_hardware(chain, block, round_constants) false

#endif

#endif
