/* TEACHING CODE, not for production: JSON files, through cJSON. */
#ifndef EXAMPLE_JSON_H
#define EXAMPLE_JSON_H

#include <cjson/cJSON.h>

#include "example.h"

/* Free the result with cJSON_Delete. */
static inline cJSON *read_json(const char *path) {
    static char text[1 << 24];
    FILE *file = fopen(path, "rb");
    require(file != NULL, path, "cannot open the file");
    const size_t length = fread(text, 1, sizeof text - 1, file);
    require(feof(file) && fclose(file) == 0, path, "unreadable, or over 16 MiB");
    text[length] = '\0';
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    require(json != NULL && strlen(text) == length, path, "not JSON");
    return json;
}

static inline const cJSON *member(const cJSON *object, const char *name) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, name);
    require(item != NULL, name, "missing");
    return item;
}

static inline const char *string_of(const cJSON *item, const char *what) {
    require(item != NULL && cJSON_IsString(item), what, "a string is missing");
    return item->valuestring;
}

static inline const char *string_member(const cJSON *object, const char *name) {
    return string_of(member(object, name), name);
}

#endif
