/* Mazes and their paths as text on standard output. */
#ifndef APP_TRAVERSE_COMMANDS_PRINT_RESULT_H
#define APP_TRAVERSE_COMMANDS_PRINT_RESULT_H

#include "core/maze/run.h"
#include "platform/style.h"

/* Prints the grid of `map`, in coloured blocks if `style` and the terminal allow. The path is shown
 * with `marker`, unless that is NULL. */
void print_grid(const TileMap *map, const char *marker, Style style);

/* Both tell how a finished run went. The second leaves its object open; among `others`, it has the
 * figures to compare them by. */
void print_summary(const Run *run);
void print_json(const Run *run, bool others);

/* Adds the tiles of a solved run's path to that object, counting from `base`. */
void print_json_path(const Run *run, int base);

#endif
