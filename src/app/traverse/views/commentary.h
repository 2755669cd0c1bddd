/* What the runs amount to, in words. */
#ifndef APP_TRAVERSE_VIEWS_COMMENTARY_H
#define APP_TRAVERSE_VIEWS_COMMENTARY_H

#include "app/traverse/model/baselines.h"
#include "app/traverse/model/playback.h"

/* What to say while they are going. `from_afar` tells that tiles are too small for their signs. */
Message commentary_running(const Playback *playback, bool from_afar, int64_t now);

/* How many of the baselines the verdict needs. */
int commentary_baselines(const Simulation *simulation);

/* What to say once they are over. `after_circling` ends the verdict on a hand that has circled. */
Message commentary_verdict(const Simulation *simulation, const Baselines *baselines,
                           const char *after_circling, int64_t now);

#endif
