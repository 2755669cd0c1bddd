/* What there is to see in a maze, and what each unit of its picture shows. */
#ifndef APP_TRAVERSE_VIEWS_MAZE_SCENE_H
#define APP_TRAVERSE_VIEWS_MAZE_SCENE_H

#include "app/traverse/views/zoom.h"
#include "core/maze/generate/carver.h"
#include "core/maze/run.h"

/* A TileState, or one of these. */
typedef enum {
    LOOK_UNCARVED = TILE_STATE_COUNT,
    LOOK_SET,
    LOOK_HINT,
    LOOK_ENTRY,
    LOOK_EXIT,
    LOOK_RIGHT_HAND,
    LOOK_LEFT_HAND,
    LOOK_HEAD, /* of a search or a carver */
    LOOK_WALKER,
    LOOK_CURSOR,
    LOOK_COUNT,
} LookKind;

typedef struct {
    int kind;
    Colour colour; /* of a visited tile or a set; under a path, what it would be without */
    int set;
    Direction heading; /* of a walker or a hint */
    char symbol;       /* in a cursor, for what it covers */
} Look;

/* Something that is seen even where its tile is a speck. */
typedef struct {
    Point tile;
    Look look;
} Mark;

enum { MAX_MARKS = 12 };

/* Zero-initialise all but the map. */
typedef struct {
    const TileMap *map;
    const Carver *carver; /* if that is whose map it is */
    const char *marker;   /* NULL for the usual one */
    bool has_markers;     /* its path is a walker's */
    int ramp;
    Mark marks[MAX_MARKS]; /* each lies over those before it */
    int mark_count;
} MazeScene;

MazeScene scene_of_run(const Run *run, const char *marker);
MazeScene scene_of_carver(const Carver *carver);
void scene_add_mark(MazeScene *scene, Point tile, Look look);
void scene_add_ends(MazeScene *scene, Point entry, Point exit);

/* Both leave the marks out. The cost of the second does not depend on how many tiles a unit has. */
Look scene_look_of_tile(const MazeScene *scene, Point tile);
Look scene_look(const MazeScene *scene, const Zoom *zoom, Point unit);

/* How to show a look in one character. Its ink's background is the colour of a pixel of it. */
typedef struct {
    Ink ink;
    char glyph[8];
    bool fills; /* the glyph is a texture, not a sign for the middle */
} Sign;

Sign sign_of(const MazeScene *scene, Look look, Palette palette);
Colour colour_of(Look look);

#endif
