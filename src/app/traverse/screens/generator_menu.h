/* The menu of maze generators. */
#ifndef APP_TRAVERSE_SCREENS_GENERATOR_MENU_H
#define APP_TRAVERSE_SCREENS_GENERATOR_MENU_H

#include "core/maze/generate/carver.h"
#include "ui/screen.h"

/* A maze that the user has asked for. Zero-initialise it. */
typedef struct {
    bool pending; /* it has been asked for, and whoever acts on that clears this */
    MazeSpec spec;
} MazeOrder;

/* Starts on the generator of the last order, and fills `order` if the user chooses one. */
void generator_menu_open(ScreenStack *stack, MazeOrder *order);

#endif
