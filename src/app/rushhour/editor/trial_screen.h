/* A board from the editor, played for a try. Nothing of it is saved. */
#ifndef APP_RUSHHOUR_EDITOR_TRIAL_SCREEN_H
#define APP_RUSHHOUR_EDITOR_TRIAL_SCREEN_H

#include "app/rushhour/editor/assessment.h"
#include "ui/screen.h"

/* It borrows `assessment`, whose board it plays, and keeps that at work. */
void trial_screen_open(ScreenStack *stack, Assessment *assessment);

#endif
