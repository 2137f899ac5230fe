/* In a file of its own, so that only the programs that use the table link it. */
#include "curve.h"
#include "generator_lines.h"

const pp_prepared *pp_prepared_generator(void) {
    static const pp_prepared lines = {{GENERATOR_SLOPES}, {GENERATOR_INTERCEPTS}};
    return &lines;
}
