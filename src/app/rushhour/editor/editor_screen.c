#include "app/rushhour/editor/editor_screen.h"

#include "app/rushhour/editor/editor_view.h"
#include "app/rushhour/editor/hardest_task.h"
#include "app/rushhour/editor/trial_screen.h"
#include "app/rushhour/views/game_view.h"
#include "core/rushhour/edit/board_edit.h"

#define RULES                                                                                      \
    "Set up a puzzle. Par is worked out as you go, and " IDLE_MARK                                 \
    " marks a car without which it would be the same. The exit is always in the red car's lane."

typedef enum { HARDEST = FIRST_AFTER_EDITS, NAME, TRY_OUT } OwnAction;

enum { ON_ROAD = 1 << 0, ON_CAR = 1 << 1, HELD = 1 << 2, FREE = ON_ROAD | ON_CAR };

/* clang-format off */
static const Binding KEYS[] = {
    {{ARROW_KEYS}, EDIT_ARROW, FREE, ARROWS_LABEL, "move the cursor", "arrows, hjkl", "Move the cursor, or the car that is held"},
    {{ARROW_KEYS}, EDIT_ARROW, HELD, ARROWS_LABEL, "move the car", NULL, NULL},
    {{' '}, EDIT_TOGGLE, ON_CAR | UNLISTED(ON_ROAD), "Space", "take", "Space", "Take a car, or let it go"},
    {{' ', PRESS_ESCAPE, PRESS_ENTER}, EDIT_TOGGLE, HELD, "Space", "let it go", NULL, NULL},
    {{'c'}, EDIT_CAR, ON_ROAD | UNLISTED(ON_CAR | HELD), "c", "car", "c, t, w", "Put a car here, a truck, or a wall"},
    {{'t'}, EDIT_TRUCK, ON_ROAD | UNLISTED(ON_CAR | HELD), "t", "truck", NULL, NULL},
    {{'w'}, EDIT_WALL, ON_ROAD | UNLISTED(ON_CAR), "w", "wall", NULL, NULL},
    {{'r'}, EDIT_TURN, ON_CAR | HELD | UNLISTED(ON_ROAD), "r", "turn", "r", "Turn the car"},
    {{'x', PRESS_DELETE, PRESS_BACKSPACE}, EDIT_REMOVE, EVERY_MODE, "x", "remove", "x, Delete", "Remove the car or the wall"},
    {{'0'}, EDIT_MAKE_RED, ON_CAR | HELD | UNLISTED(ON_ROAD), "0", "make red", "0, e", "Make this the red car; move the exit to the other end"},
    {{'e'}, EDIT_FLIP_EXIT, FREE, "e", "exit side", NULL, NULL},
    {{'+', '=', '-', '_', SHIFT_ARROW_KEYS}, EDIT_SIZE, FREE, "+ -", "size", "+ and -", "A larger board, a smaller one; Shift-arrows move one edge"},
    {{0}, NO_ACTION, 0, NULL, NULL, "mouse", "Drag to draw a car, or to move one; off the board it goes"},
    {{'m'}, HARDEST, FREE, "m", "hardest", "m", "Make it the hardest position that these cars can reach"},
    {{'n'}, NAME, FREE, "n", "name", "n", "Name the puzzle"},
    {{PRESS_ENTER}, TRY_OUT, FREE, "Enter", "play", "Enter", "Try it out"},
    EDITOR_BINDINGS(FREE | UNLISTED(HELD)),
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

typedef struct {
    LevelDocument document;
    EditControls controls;
    Assessment assessment;
} EditorScreen;

static KeyMap keys(const void *self) {
    const EditorScreen *screen = self;
    const bool on_car = board_at(&screen->document.level.board, screen->controls.cursor) >= 0;
    return (KeyMap){KEYS, COUNT_OF(KEYS),
                    screen->controls.held
                        ? HELD
                        : screen->document.editor.way_back | (on_car ? ON_CAR : ON_ROAD)};
}

static bool on_event(void *self, ScreenStack *stack, Event event) {
    EditorScreen *screen = self;
    Editor *editor = &screen->document.editor;
    Board *board = &screen->document.level.board;
    const BoardView view = game_layout(board, stack->display.screen).board;
    const Point tile =
        view.tile_height > 0 ? board_view_tile(&view, board, event.at) : (Point){-1, -1};
    const Par par = screen->assessment.par;
    Error why = {0};
    event.action = event.type == EVENT_KEY ? event.action : NO_ACTION;
    editor_start_event(editor, event);
    edit_controls_settle(&screen->controls, board);
    if (stroke_follow(&editor->stroke, event.type, tile)) {
        edit_controls_mouse(&screen->controls, board, event.type, &editor->stroke, &why);
    } else if (event.action == HARDEST) {
        hardest_task_open(stack, board, par.state == PAR_KNOWN ? par.moves : 0, &editor->message);
    } else if (event.action == NAME) {
        level_document_rename(&screen->document);
    } else if (event.action == TRY_OUT) {
        trial_screen_open(stack, &screen->assessment);
    } else {
        edit_controls_key(&screen->controls, board, event, &why);
    }
    editor_finish_event(editor, &why);
    return false;
}

static int tick(void *self, ScreenStack *stack) {
    (void)stack;
    EditorScreen *screen = self;
    return assessment_work(&screen->assessment, &screen->document.level.board) ? FRAME_MILLISECONDS
                                                                               : WAIT_FOREVER;
}

static void draw(const void *self, const Canvas *canvas) {
    const EditorScreen *screen = self;
    editor_view_draw(&(EditorView){&screen->document.level, &screen->assessment, &screen->controls,
                                   &screen->document.editor, keys(screen)},
                     canvas);
}

static bool may_quit(void *self) {
    EditorScreen *screen = self;
    return editor_may_quit(&screen->document.editor);
}

static void release(void *self) {
    EditorScreen *screen = self;
    assessment_stop(&screen->assessment);
    editor_end(&screen->document.editor);
}

static const ScreenType EDITOR_SCREEN = {
    .name = GAME_NAME,
    .rules = RULES,
    .size = sizeof(EditorScreen),
    .keys = keys,
    .event = on_event,
    .tick = tick,
    .draw = draw,
    .may_quit = may_quit,
    .release = release,
};

void editor_screen_open(ScreenStack *stack, Session *session, const EditorStart *start,
                        Error *why) {
    EditorStart adopted = *start;
    EditorScreen *screen = board_edit_adopt(&adopted.level.board, why)
                               ? screen_push(stack, &EDITOR_SCREEN, &(EditorScreen){0})
                               : NULL;
    if (screen != NULL) {
        par_finder_stop(&session->pars);
        level_document_begin(&screen->document, stack, session, &adopted);
        assessment_work(&screen->assessment, &screen->document.level.board);
    }
}

void editor_screen_open_new(ScreenStack *stack, Session *session) {
    editor_screen_open(stack, session,
                       &(EditorStart){.level.board = board_edit_start(), .slot.index = -1},
                       &(Error){0});
}
