#include "ui/screens/wait_screen.h"

#include <stdlib.h>

#include "platform/job.h"

enum { CANCEL = FIRST_OWN_ACTION, TEXT_HEIGHT = 5 };

static const Binding KEYS[] = {
    {{PRESS_ESCAPE}, CANCEL, EVERY_MODE, NULL, NULL, NULL, NULL},
    {{'q'}, ACTION_QUIT, EVERY_MODE, NULL, NULL, NULL, NULL},
};

typedef struct {
    const Task *task;
    void *context;
    Job job;
    bool shown;
} WaitScreen;

static KeyMap keys(const void *self) {
    (void)self;
    return (KeyMap){KEYS, COUNT_OF(KEYS), EVERY_MODE};
}

static bool on_event(void *self, ScreenStack *stack, Event event) {
    if (event.action == CANCEL) {
        screen_close(stack, self);
    }
    return false;
}

static int tick(void *self, ScreenStack *stack) {
    WaitScreen *screen = self;
    job_finished(&screen->job, screen->shown ? 0 : max_int(JOB_SHORT_WAIT, screen->task->patience));
    screen->shown = true;
    if (!screen->job.running) {
        screen_close(stack, screen);
    }
    return FRAME_MILLISECONDS;
}

static void draw(const void *self, const Canvas *canvas) {
    const WaitScreen *screen = self;
    const Message doing = screen->task->describe(screen->context, job_progress(&screen->job));
    draw_title_bar(canvas, screen->task->name, screen->task->title, "");
    draw_paragraph(
        canvas, rect_centred(canvas->clip, TEXT_HEIGHT, canvas->clip.width), ALIGN_CENTRE,
        doing.ink,
        message_of(INK_TEXT, "%c %s\n\nEsc cancels", spinner_at(canvas->now), doing.text).text);
}

static void release(void *self) {
    WaitScreen *screen = self;
    const bool cancelled = screen->job.running;
    job_cancel(&screen->job);
    screen->task->finish(screen->context, cancelled);
    free(screen->context);
}

static const ScreenType WAIT_SCREEN = {
    .size = sizeof(WaitScreen),
    .keys = keys,
    .event = on_event,
    .tick = tick,
    .draw = draw,
    .release = release,
};

void wait_screen_open(ScreenStack *stack, const Task *task, void *context) {
    void *copy = malloc(task->size);
    WaitScreen *screen = copy != NULL ? screen_push(stack, &WAIT_SCREEN,
                                                    &(WaitScreen){.task = task, .context = copy})
                                      : NULL;
    if (screen == NULL) {
        stack->out_of_memory = true;
        task->finish(context, true);
        free(copy);
        return;
    }
    job_start(&screen->job, task->work, memcpy(copy, context, task->size));
}
