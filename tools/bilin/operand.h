/* The pieces that operands are made of: files, integers and hex. */
#ifndef BILIN_TOOL_OPERAND_H
#define BILIN_TOOL_OPERAND_H

#include "command.h"

/* Where only a file can be meant, its @ is optional. */
static inline const char *path_in(const char *word) {
    return word + (word[0] == '@');
}

/* NULL after a refusal. */
FILE *open_file(command *c, const char *path);

/* All the text of such a file. */
bool read_and_close(command *c, FILE *file, text *t);

/* The operand or the file that it names, trimmed. Until the next call, refusals name it.
 * Operands count from 0 here, and from 1 in a refusal. */
bool operand_text(command *c, size_t operand, text *t);
void name_operand(command *c, size_t operand);
void name_option(command *c, option o);

bool parse_integer(command *c, text t, bilin_bn *r);
bool parse_hex(command *c, text t, bilin_span *bytes);

bool read_integer(command *c, size_t operand, bilin_bn *r);
bool read_reduced(command *c, size_t operand, size_t modulus_bytes, reduction *reduce, void *r);
bool read_scalar(command *c, size_t operand, void *scalar);

/* In place of an operand: an integer from the system, up to 128 bits longer than the modulus. */
bool draw_reduced(command *c, size_t modulus_bytes, reduction *reduce, void *r);

/* Bytes in hex, from an operand or from an option that was given. */
bool read_bytes(command *c, size_t operand, bilin_span *bytes);
bool read_option_bytes(command *c, option o, bilin_span *bytes);

/* The option, or else 1. */
bool read_number(command *c, option o, unsigned least, unsigned most, unsigned *r);
bool read_threads(command *c, unsigned *threads);

/* Exactly one of --msg and --msg-hex. */
bool read_message(command *c, bilin_span *message);

/* Exactly one of --dst and --dst-hex, and not empty. */
bool has_tag(const command *c);
bool read_tag(command *c, bilin_span *tag);

/* --hash, or else NULL for SHA-256. */
bool read_hash_function(command *c, const bilin_hash_function **function);

/* That, the message and the tag. */
bool read_hash_input(command *c, hash_input *in);

/* Without a line end: 0x and no leading zeros, or bare hex. */
void print_integer(command *c, bilin_span big_endian);
void print_hex(command *c, bilin_span bytes);

/* One line of bare hex. */
void print_bytes(command *c, bilin_span bytes);

/* One line, and the exit status to match. */
bool print_validity(command *c, bool valid);

#endif
