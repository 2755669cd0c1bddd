/* Starts the maze animation under a Driver. */
#ifndef TESTS_SCREENS_MAZE_DRIVER_H
#define TESTS_SCREENS_MAZE_DRIVER_H

#include "app/traverse/screens/watch_screen.h"
#include "core/maze/solve/solvers.h"
#include "driver.h"

typedef struct {
    Driver driver;
    MazeList mazes;
    char folder[PATH_MAX];
} Animation;

/* A test's `*state` is an Animation between these two. */
int maze_setup(void **state);
int maze_teardown(void **state);
#define MAZE_TEST(name) cmocka_unit_test_setup_teardown(name, maze_setup, maze_teardown)

/* Ends any animation in hand, and starts one. `maze` is the name of a built-in, or a file's text.
 */
Driver *watch(Animation *animation, const char *maze, const MazeSolver *solver);

#endif
