/* All that group/lanes.h asks for, given an engine's bundles. */
#include "group/on_engine/lane_law.c"

#include "family/list.c"
#include "group/on_engine/lane_jobs.c"
#include "group/on_engine/lane_multiples.c"
#include "group/on_engine/subgroup.c"
