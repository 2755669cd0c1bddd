/* The Rush Hour puzzle of the CSCI1510 course brief: its struct and its five functions.
 *
 * Link with `pkg-config --cflags --libs rushhour`. Car 0 is the red one; cars A to Z are numbers
 * 10 to 35. Rows and columns count from 0, the frame included. */
#ifndef RUSHHOUR_H
#define RUSHHOUR_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rushhour {
    char grid[8][10]; /* eight strings of '#' (border), '.' (empty) and cars; the exit is [3][7] */
    int totalSteps;   /* tiles moved so far */
} RushHour;

/* Reads the puzzle in the file `fname`. If that cannot be opened, prints "File not found! Program
 * exit." and exits with status 1. If it is malformed, or is not 6 x 6 with its exit at grid[3][7],
 * says why on standard error and exits with status 2. */
RushHour createPuzzle(const char *fname);

/* Prints the grid, and the steps so far. */
void printPuzzle(const RushHour rh);

/* Finds the top or leftmost tile of `car`. If there is no such car, returns false and leaves `row`
 * and `col` alone. */
bool findCarPos(const RushHour rh, int car, int *row, int *col);

/* Moves `car` by `step` tiles, right or down if that is positive. Returns false and changes nothing
 * if `rh` is NULL, there is no such car, `step` is 0, or anything is in the way. */
bool moveCar(RushHour *rh, int car, int step);

/* Whether car 0 touches the exit hole. */
bool hasSolvedPuzzle(const RushHour rh);

#ifdef __cplusplus
}
#endif

#endif
