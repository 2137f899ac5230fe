#include "pp/dispatch.h"

const char *curve_json(void) {
    return CURVE_JSON;
}

const char *engine_name(void) {
    return USES_VECTOR_ENGINE ? "avx2" : "scalar";
}
