#include "base/union_find.h"

uint32_t set_find(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

uint32_t set_root(const uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        member = parents[member];
    }
    return member;
}

bool set_join(uint32_t *parents, uint32_t first, uint32_t second) {
    const uint32_t kept = set_find(parents, first);
    const uint32_t joined = set_find(parents, second);
    parents[joined] = kept;
    return joined != kept;
}
