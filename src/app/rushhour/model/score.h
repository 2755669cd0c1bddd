/* What the player has achieved, summed up. */
#ifndef APP_RUSHHOUR_MODEL_SCORE_H
#define APP_RUSHHOUR_MODEL_SCORE_H

#include "app/rushhour/model/session.h"

typedef struct {
    int levels, won, stars;
} Score;

Score score_of_list(const Session *session, ListId list);

/* Of all the built-in packs. */
Score score_of_packs(const Session *session);

/* Stars depend on par, so this works for a moment on that of each level with a record. Returns
 * whether any is still being sought. */
bool score_work(Session *session);

typedef struct {
    char text[128];
} ShareLine;

/* The best result of a daily puzzle that has been won, for others to read. It gives nothing away.
 */
ShareLine score_share_line(const Session *session, LevelId daily, bool ascii);

#endif
