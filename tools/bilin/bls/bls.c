/* The verb bls: picks the variant, and the action in it. */
#include "bls.h"
#include "verbs.h"

static const bls_action *find(const bls_action *table, const char *name) {
    while (table->name != NULL && !is_named(name, table->name)) {
        table++;
    }
    return table;
}

bool run_bls(command *c) {
    const char *variant = c->options[OPTION_VARIANT];
    if (c->options[OPTION_CURVE] != NULL && !is_named(c->options[OPTION_CURVE], "bls12_381")) {
        return misuse(c, "BLS signatures are on bls12_381 only");
    }
    if (variant != NULL && !is_named(variant, "min-pk|min-sig")) {
        return misuse(c, "--variant is min-pk or min-sig");
    }
    const bls_action *action = find(secret_actions, c->action);
    if (action->name == NULL) {
        const bool min_sig = variant != NULL && is_named(variant, "min-sig");
        action = find(min_sig ? min_sig_actions : min_pk_actions, c->action);
    }
    return action->run(c);
}
