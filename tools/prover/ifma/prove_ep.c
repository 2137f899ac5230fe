/* The proof for G1. */
#include "ep/traits.h"

#include "bounds.h"

#include "engine/ifma/law.c"

#include "group.h"
