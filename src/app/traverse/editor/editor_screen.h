/* The maze editor. */
#ifndef APP_TRAVERSE_EDITOR_EDITOR_SCREEN_H
#define APP_TRAVERSE_EDITOR_EDITOR_SCREEN_H

#include "app/traverse/model/maze_list.h"
#include "base/error.h"
#include "core/maze/run.h"
#include "ui/screen.h"

typedef struct {
    const Maze *maze; /* to copy, which passes maze_edit_check_size(); NULL for an empty room */
    const char *path; /* of the file to save in, which need not exist; or NULL */
    const MazeSolver *solver;
    int speed;    /* of the animation; 0 for the usual one */
    Error notice; /* to show at first, if it is set */
    /* Unless it is NULL, each save becomes its generated maze, which nothing may be using. */
    MazeList *mazes;
} MazeEditorStart;

void maze_editor_open(ScreenStack *stack, const MazeEditorStart *start);

#endif
