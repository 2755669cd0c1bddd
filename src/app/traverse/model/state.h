/* The state of the animation, and what its parts do with it. Private to this directory. */
#ifndef APP_TRAVERSE_MODEL_STATE_H
#define APP_TRAVERSE_MODEL_STATE_H

#include "app/traverse/model/pace.h"
#include "app/traverse/screens/watch_screen.h"
#include "app/traverse/views/maze_view.h"
#include "core/maze/generate/generators.h"
#include "core/maze/solve/solvers.h"
#include "platform/clock.h"
#include "ui/draw/widgets.h"
#include "ui/keymap.h"
#include "ui/screen.h"

#define SHOW_NAME "TRAVERSE"

typedef enum {
    MODE_WATCH = 1 << 0,
    MODE_WALK = 1 << 1,
    MODE_RACE = 1 << 2,
    MODE_CARVE = 1 << 3
} Mode;

enum { MAX_LANES = 2, AUTO_ZOOM = -1, NO_GOAL = -1 };
#define THE_END INT64_MAX

/* One run, and the camera on it. */
typedef struct {
    Run run;
    Point centre;
    Point focus; /* what the camera follows */
    Point span;  /* how many tiles it showed when it was last drawn */
} Lane;

/* How the other solvers do on this maze. They run out of kind, once they are asked for. */
typedef enum { YARD_SHORTEST, YARD_RIGHT, YARD_LEFT, YARD_COUNT } Yard;

typedef struct {
    Run runs[YARD_COUNT]; /* those before `known` are over, and keep only their results */
    int known;
} Yardsticks;

typedef struct {
    char name[64];
    Maze maze;
    bool owned;
} Exhibit;

typedef struct {
    Terminal *terminal;
    const char *marker;
    Exhibit *exhibits; /* the built-in mazes, the user's, and room for a generated one */
    int exhibit_count, current;
    int generated; /* the index that a generated maze takes */

    Mode mode;
    const MazeSolver *chosen; /* to watch; NULL for the right hand, with bfs to finish */
    const MazeSolver *racers[MAX_LANES];
    Lane lanes[MAX_LANES];
    int lane_count;
    Carver carver;
    int algorithm; /* the generator that was chosen last */
    Yardsticks yardsticks;

    Pace pace;
    int notches;           /* that the viewer has added to the speed, which go for every maze */
    int64_t usual_speed;   /* for this maze */
    int64_t goal;          /* the tick to hurry to, or NO_GOAL */
    int64_t handover;      /* when bfs takes over from a hand that has circled; 0 if it is not to */
    int zoom;              /* an index, or AUTO_ZOOM */
    int zoom_shown, zooms; /* as it was last drawn */
    int scale;             /* rows of tiles to a dot, likewise */
    bool cropped;          /* likewise */
    bool panned;           /* the camera does not follow */
    Rect room;             /* for the picture, when it was last drawn */
    Message message;       /* until the next key */
    Message notice;        /* until the next run */
} Show;

static inline const Maze *show_maze(const Show *show) {
    return &show->exhibits[show->current].maze;
}

/* show.c */

/* The keys, in the mode that the show is in. */
KeyMap show_keys(const Show *show);

/* stage.c: starting runs, and moving them through time */

/* Turns to another maze, and starts the current mode afresh on it. */
void stage_open(Show *show, int exhibit);

/* Starts `mode` from its beginning. */
void stage_start(Show *show, Mode mode);
void stage_carve(Show *show, MazeSpec spec);
void stage_clear(Show *show);

bool stage_is_going(const Show *show);
int64_t stage_ticks(const Show *show);

/* How many of the yardsticks the verdict needs. */
int stage_yardsticks_wanted(const Show *show);

/* Hurries to a tick. Going back replays from the start, and so needs no memory of the way. */
void stage_seek(Show *show, int64_t tick);

/* Does what is due, for at most a frame's time. Returns how long the show may then sleep. */
int stage_tick(Show *show);

/* exhibits.c: the mazes on offer */

/* False if there is no memory. */
bool exhibits_open(Show *show, const ShowStart *start);
void exhibits_close(Show *show);

/* Each returns the index that the user chose, or MENU_CANCELLED. */
int exhibits_choose(Show *show);
int exhibits_choose_algorithm(Show *show);

/* commentary.c: what the runs amount to, in words */

/* The line under the picture. */
Message commentary(const Show *show);

/* show_view.c */

void show_draw(Show *show, const Canvas *canvas);

#endif
