#include "app/rushhour/editor/editor_screen.h"

#include <stdio.h>

#include "app/rushhour/editor/editor_view.h"
#include "app/rushhour/editor/hardest_task.h"
#include "app/rushhour/editor/trial_screen.h"
#include "app/rushhour/views/game_view.h"
#include "core/rushhour/edit/board_edit.h"
#include "core/rushhour/formats/puzzle_reader.h"
#include "platform/input.h"
#include "ui/screens/dialog.h"

#define RULES                                                                                      \
    "Set up a puzzle. Par is worked out as you go, and " IDLE_MARK                                 \
    " marks a car without which it would be the same. The exit is always in the red car's lane."

typedef enum { HARDEST = FIRST_AFTER_EDITS, NAME, TRY_OUT } OwnAction;

enum { ON_ROAD = 1 << 0, ON_CAR = 1 << 1, LIFTED = 1 << 2, FREE = ON_ROAD | ON_CAR };

/* clang-format off */
static const Binding KEYS[] = {
    {{ARROW_KEYS}, EDIT_ARROW, FREE, ARROWS_LABEL, "move the cursor", "arrows, hjkl", "Move the cursor, or the car that is lifted"},
    {{ARROW_KEYS}, EDIT_ARROW, LIFTED, ARROWS_LABEL, "move the car", NULL, NULL},
    {{' '}, EDIT_LIFT, ON_CAR | UNLISTED(ON_ROAD), "Space", "lift", "Space", "Lift a car, or put it down"},
    {{' ', PRESS_ESCAPE, PRESS_ENTER}, EDIT_LIFT, LIFTED, "Space", "put it down", NULL, NULL},
    {{'c'}, EDIT_CAR, ON_ROAD | UNLISTED(ON_CAR | LIFTED), "c", "car", "c, t, w", "Put a car here, a truck, or a wall"},
    {{'t'}, EDIT_TRUCK, ON_ROAD | UNLISTED(ON_CAR | LIFTED), "t", "truck", NULL, NULL},
    {{'w'}, EDIT_WALL, ON_ROAD | UNLISTED(ON_CAR), "w", "wall", NULL, NULL},
    {{'r'}, EDIT_TURN, ON_CAR | LIFTED | UNLISTED(ON_ROAD), "r", "turn", "r", "Turn the car"},
    {{'x', PRESS_DELETE, PRESS_BACKSPACE}, EDIT_REMOVE, EVERY_MODE, "x", "remove", "x, Delete", "Remove the car or the wall"},
    {{'0'}, EDIT_MAKE_RED, ON_CAR | LIFTED | UNLISTED(ON_ROAD), "0", "make red", "0, e", "Make this the red car; move the exit to the other end"},
    {{'e'}, EDIT_FLIP_EXIT, FREE, "e", "exit side", NULL, NULL},
    {{'+', '=', '-', '_', SHIFT_ARROW_KEYS}, EDIT_SIZE, FREE, "+ -", "size", "+ and -", "A larger board, a smaller one; Shift-arrows move one edge"},
    {{0}, NO_ACTION, 0, NULL, NULL, "mouse", "Drag to draw a car, or to move one; off the board it goes"},
    {{'m'}, HARDEST, FREE, "m", "hardest", "m", "Make it the hardest position that these cars can reach"},
    {{'n'}, NAME, FREE, "n", "name", "n", "Name the puzzle"},
    {{PRESS_ENTER}, TRY_OUT, FREE, "Enter", "try", "Enter", "Try it out"},
    EDITOR_BINDINGS(FREE | UNLISTED(LIFTED)),
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

typedef enum { AMONG_OWN = FIRST_OWN_ACTION, IN_FILE, NOWHERE } Place;

static const Binding PLACE_KEYS[] = {
    {{PRESS_ENTER}, AMONG_OWN, EVERY_MODE, "Enter", "among your own", NULL, NULL},
    {{'f'}, IN_FILE, EVERY_MODE, "f", "in a file", NULL, NULL},
    {{PRESS_ESCAPE}, NOWHERE, EVERY_MODE, "Esc", "cancel", NULL, NULL},
};

typedef struct {
    Session *session;
    NamedBoard level;
    Editor editor;
    EditControls controls;
    Assessment assessment;
    bool saves_once_named;

    /* What the next save in the same place replaces. */
    const char *red_label;
    LevelSlot slot;
    int own_index; /* among the player's own puzzles; or -1 */
} EditorScreen;

static KeyMap keys(const void *self) {
    const EditorScreen *screen = self;
    const bool on_car = board_at(&screen->level.board, screen->controls.cursor) >= 0;
    return (KeyMap){
        KEYS, COUNT_OF(KEYS),
        screen->controls.held ? LIFTED : editor_mode(&screen->editor, on_car ? ON_CAR : ON_ROAD)};
}

static void write_level(const void *self, Sink sink) {
    const EditorScreen *screen = self;
    level_text_write(&screen->level, sink);
}

static bool read_level(void *self, Span text) {
    EditorScreen *screen = self;
    Puzzle puzzle;
    Error error;
    if (!puzzle_parse(text, &puzzle, &error) || board_is_solved(&puzzle.board) ||
        !board_edit_adopt(&puzzle.board, &error)) {
        return false;
    }
    screen->level.board = puzzle.board;
    strncpy(screen->level.name, puzzle.name, sizeof screen->level.name);
    editor_track(&screen->editor, &screen->level, sizeof screen->level);
    return true;
}

static bool save_in_file(EditorScreen *screen, const char *path, Error *error) {
    const Editor *editor = &screen->editor;
    const bool is_own = editor->has_place && path_is_same_file(path, editor->path.text);
    LevelSlot slot = is_own ? screen->slot : (LevelSlot){.index = -1};
    const bool is_added = slot.index < 0;
    Buffer old = {0};
    Buffer new = {0};
    const bool saved =
        (!path_exists(path) || input_read_file(path, &old, error)) &&
        level_text_put((LevelFile){buffer_span(&old), path, is_own ? screen->red_label : NULL},
                       &screen->level, &slot, &new, error) &&
        output_write_file(path, &new, error);
    buffer_free(&old);
    buffer_free(&new);
    if (saved) {
        screen->slot = slot;
        screen->editor.part = slot.index + 1;
        screen->red_label = NULL;
    }
    if (saved && is_added && slot.index > 0) {
        screen->editor.message =
            message_of(INK_GOOD, "Saved in %s, after the %d puzzle%s that it had.", path,
                       slot.index, plural(slot.index));
    }
    return saved;
}

static bool save(void *self, const char *path, Error *error) {
    EditorScreen *screen = self;
    if (path[0] != '\0') {
        return save_in_file(screen, path, error);
    }
    KeptPuzzle puzzle = {.board = screen->level.board, .kind = LEVEL_OWN};
    board_sort_cars(&puzzle.board);
    memcpy(puzzle.title, screen->level.name, sizeof screen->level.name);
    screen->editor.message =
        message_of(INK_GOOD, "Saved among your own puzzles, which the game has under m.");
    return session_keep_own(screen->session, &puzzle, &screen->own_index, error);
}

static void answer_place(void *context, ScreenStack *stack, int action) {
    (void)stack;
    EditorScreen *screen = context;
    if (action == AMONG_OWN) {
        editor_save_to(&screen->editor, "");
    } else if (action == IN_FILE) {
        editor_ask_path(&screen->editor);
    }
}

static void ask_name(EditorScreen *screen, ScreenStack *stack, Message question);

static void ask_place(void *self, ScreenStack *stack) {
    EditorScreen *screen = self;
    screen->saves_once_named = screen->level.name[0] == '\0';
    if (screen->saves_once_named) {
        ask_name(screen, stack, message_of(INK_STRONG, "What is the puzzle called?"));
    } else {
        dialog_ask(stack, &(Question){message_of(INK_STRONG, "Where shall it be saved?"),
                                      PLACE_KEYS, COUNT_OF(PLACE_KEYS), answer_place, screen});
    }
}

static void answer_name(void *context, ScreenStack *stack, const char *text) {
    EditorScreen *screen = context;
    NamedBoard named = {.board = screen->level.board};
    snprintf(named.name, sizeof named.name, "%s", text);
    if (level_text_has_good_name(&named)) {
        screen->level = named;
        if (screen->saves_once_named) {
            ask_place(screen, stack);
        }
    } else {
        ask_name(screen, stack,
                 message_of(INK_WARNING,
                            "In a file, '%s' would not be read as a name. Try another:", text));
    }
}

static void ask_name(EditorScreen *screen, ScreenStack *stack, Message question) {
    const Message usual =
        message_of(INK_TEXT, "My puzzle %d", screen->session->library.lists[LIST_OWN].count + 1);
    dialog_prompt(stack, &(Prompt){question,
                                   screen->level.name[0] != '\0' ? screen->level.name : usual.text,
                                   sizeof screen->level.name, answer_name, screen});
}

static const EditorType PUZZLE_EDITOR = {
    .program = "rushhour",
    .noun = "puzzle",
    .write = write_level,
    .read = read_level,
    .ask_place = ask_place,
    .save = save,
};

static bool on_event(void *self, ScreenStack *stack, Event event) {
    EditorScreen *screen = self;
    Editor *editor = &screen->editor;
    Board *board = &screen->level.board;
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
        screen->saves_once_named = false;
        ask_name(screen, stack, message_of(INK_STRONG, "What is the puzzle called?"));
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
    return assessment_work(&screen->assessment, &screen->level.board) ? FRAME_MILLISECONDS
                                                                      : WAIT_FOREVER;
}

static void draw(const void *self, const Canvas *canvas) {
    const EditorScreen *screen = self;
    editor_view_draw(&(EditorView){&screen->level, &screen->assessment, &screen->controls,
                                   &screen->editor, keys(screen)},
                     canvas);
}

static bool may_quit(void *self) {
    EditorScreen *screen = self;
    return editor_may_quit(&screen->editor);
}

static void release(void *self) {
    EditorScreen *screen = self;
    assessment_stop(&screen->assessment);
    editor_end(&screen->editor);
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
    EditorScreen state = {.session = session,
                          .level = start->level,
                          .red_label = start->red_label,
                          .slot = start->slot,
                          .own_index = -1};
    EditorScreen *screen = board_edit_adopt(&state.level.board, why)
                               ? screen_push(stack, &EDITOR_SCREEN, &state)
                               : NULL;
    if (screen == NULL) {
        return;
    }
    if (!level_text_has_good_name(&screen->level)) {
        memset(screen->level.name, 0, sizeof screen->level.name);
    }
    par_finder_stop(&session->pars);
    screen->editor = (Editor){.type = &PUZZLE_EDITOR,
                              .screen = screen,
                              .stack = stack,
                              .message = message_of_error(&start->notice),
                              .has_place = start->path != NULL,
                              .part = start->slot.index + 1};
    editor_track(&screen->editor, &screen->level, sizeof screen->level);
    editor_begin(&screen->editor, start->path);
    assessment_work(&screen->assessment, &screen->level.board);
}

void editor_screen_open_new(ScreenStack *stack, Session *session) {
    editor_screen_open(stack, session,
                       &(EditorStart){.level.board = board_edit_start(), .slot.index = -1},
                       &(Error){0});
}
