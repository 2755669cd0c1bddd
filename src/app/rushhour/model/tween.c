#include "app/rushhour/model/state.h"
#include "platform/clock.h"

Glide glide_none(void) {
    return (Glide){.car = NO_CAR};
}

Glide glide_start(CarId car, int from, int to, int milliseconds) {
    const int64_t now = clock_now();
    return (Glide){car, from, to, now, now + milliseconds};
}

int glide_value(const Glide *glide) {
    const int64_t now = clock_now();
    if (now >= glide->end) {
        return glide->to;
    }
    return glide->from +
           (int)((glide->to - glide->from) * (now - glide->start) / (glide->end - glide->start));
}

bool glide_is_moving(const Glide *glide) {
    return clock_now() < glide->end;
}
