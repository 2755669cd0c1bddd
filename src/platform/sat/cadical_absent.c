#include "platform/sat/cadical.h"

const SatLibrary *cadical_library(void) {
    return NULL;
}
