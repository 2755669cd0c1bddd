/* A box over the screen that opened it, with a question or a line to type in. */
#ifndef UI_SCREENS_DIALOG_H
#define UI_SCREENS_DIALOG_H

#include "ui/draw/widgets.h"
#include "ui/screen.h"

enum { DIALOG_MAX_TEXT = 1024 };

/* Each closes, and then calls `answer`, which may open another screen. */
typedef struct {
    Message text;
    const Binding *keys; /* one for each answer */
    int key_count;
    void (*answer)(void *context, ScreenStack *stack, int action);
    void *context;
} Question;

void dialog_ask(ScreenStack *stack, const Question *question);

/* Esc closes it with no answer. The text starts as `suggestion`, which typing at once replaces. */
typedef struct {
    Message text;
    const char *suggestion;
    size_t size; /* that the answer has to fit in, at most DIALOG_MAX_TEXT */
    void (*answer)(void *context, ScreenStack *stack, const char *text);
    void *context;
} Prompt;

void dialog_prompt(ScreenStack *stack, const Prompt *prompt);

#endif
