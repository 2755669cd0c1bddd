#include "ui/screen.h"

#include <stdlib.h>

void *screen_push(ScreenStack *stack, const ScreenType *type, const void *state) {
    Screen *screen = malloc(sizeof *screen);
    void *copy = malloc(type->size);
    if (screen == NULL || copy == NULL) {
        free(screen);
        free(copy);
        stack->out_of_memory = true;
        return NULL;
    }
    *screen = (Screen){.type = type, .state = memcpy(copy, state, type->size), .below = stack->top};
    stack->top = screen;
    return copy;
}

void screen_close(ScreenStack *stack, const void *self) {
    for (Screen *screen = stack->top; screen != NULL; screen = screen->below) {
        screen->closed |= screen->state == self;
    }
}

void screen_close_all(ScreenStack *stack) {
    for (Screen *screen = stack->top; screen != NULL; screen = screen->below) {
        screen->closed = true;
    }
}

unsigned screen_way_back(const ScreenStack *stack) {
    const Screen *below = stack->top->below;
    while (below != NULL && below->closed) {
        below = below->below;
    }
    return below != NULL ? CAN_GO_BACK : 0;
}

void screen_quit(ScreenStack *stack) {
    for (Screen *screen = stack->top; screen != NULL; screen = screen->below) {
        if (!screen->closed && screen->type->may_quit != NULL &&
            !screen->type->may_quit(screen->state)) {
            return;
        }
        screen->closed = true;
    }
}

bool screen_sweep(ScreenStack *stack) {
    const bool top_goes = stack->top != NULL && stack->top->closed;
    for (Screen **link = &stack->top; *link != NULL;) {
        Screen *screen = *link;
        if (!screen->closed) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->type->release != NULL) {
            screen->type->release(screen->state);
        }
        free(screen->state);
        free(screen);
    }
    return top_goes && stack->top != NULL;
}
