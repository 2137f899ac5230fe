/* Points and elements of GT, as text and as bytes. */
#ifndef BILIN_TOOL_ELEMENT_H
#define BILIN_TOOL_ELEMENT_H

#include "command.h"

/* Checks that --in and --out, if given, name formats of those groups. A verb calls it first, so
 * that wrong usage is reported before a bad operand is. */
bool check_formats(command *c, const group *in, const group *out);

/* Reads an operand, and checks its range, curve and subgroup. */
bool read_element(command *c, size_t operand, const group *g, void *element);

/* One line, in the --out format. */
bool print_element(command *c, const group *g, const void *element);

#endif
