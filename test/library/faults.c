/* A fault for each check of objects.py, which compiles this file twice. */
#include <stdlib.h>

void bilin_not_renamed(void);
void *BN_new(void);
unsigned bilin_undeclared(unsigned secret);

void bilin_not_renamed(void) {}

#ifdef IN_FIRST
static unsigned counter;

void *BN_new(void) {
    return malloc(1);
}

unsigned bilin_undeclared(unsigned secret) {
    return secret / ++counter;
}

/* It holds an address, so the loader must write to it as well. */
__asm__(".text\n.type table_in_code, %object\ntable_in_code: .dc.a table_in_code");
#endif
