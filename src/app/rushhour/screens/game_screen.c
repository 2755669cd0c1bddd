/* The game's keys and its loop. */
#include "app/rushhour/screens/game_screen.h"

#include <stdio.h>

#include "app/rushhour/model/state.h"
#include "core/rushhour/formats/puzzle_writer.h"
#include "ui/screens/help_loop.h"
#include "ui/screens/menu_loop.h"

#define RULES                                                                                      \
    "Drive the red car out through the exit. Cars slide only along their length. A step is one "   \
    "tile; a move is one car, any distance. Par is the fewest moves there can be, and earns "      \
    "three stars. A win with a hint sets no record. Progress saves itself."

typedef enum {
    UNBOUND = NO_ACTION,
    ARROW,
    TOGGLE,
    CANCEL,
    TAKE_LABELLED,
    TAKE_NEXT,
    UNDO,
    REDO,
    RESTART,
    HINT,
    SOLVE,
    NEXT,
    PREVIOUS,
    MENU,
    GENERATE,
    HELP,
    QUIT,
} Action;

enum {
    POINTING = 1 << 0,
    HOLDING = 1 << 1,
    WON = 1 << 2,
    BANNER = 1 << 3,
    PLAYING = POINTING | HOLDING
};

/* clang-format off */
static const Binding KEYS[] = {
    {{ARROW_KEYS},       ARROW,  POINTING, ARROWS_LABEL, "choose a car", "arrows, hjkl", "Move the cursor; with a car held, slide it"},
    {{ARROW_KEYS},       ARROW,  HOLDING,  ARROWS_LABEL, "slide the car", NULL, NULL},
    {{' ', PRESS_ENTER}, TOGGLE, POINTING, "Space", "take the car", "Space, Enter", "Take the highlighted car, or let it go"},
    {{' ', PRESS_ENTER}, TOGGLE, HOLDING,  "Space", "let it go", NULL, NULL},
    {{PRESS_ESCAPE}, CANCEL, EVERY_MODE, NULL, NULL, "Esc", "Let go; cancel a search; dismiss a notice"},
    {{PRESS_LABEL}, TAKE_LABELLED, PLAYING, "0-9 A-Z", "take that car", "0-9, A-Z", "Take the car with that label"},
    {{PRESS_TAB, PRESS_BACK_TAB}, TAKE_NEXT, PLAYING, "Tab", "take the next", "Tab, Shift-Tab", "Take the next or previous car that can move"},
    {{0}, NO_ACTION, 0, NULL, NULL, "mouse", "Click a car to take it; drag it to slide it"},
    {{'u'}, UNDO, EVERY_MODE, "u", "undo", "u", "Undo a move"},
    {{'y', PRESS_CTRL_R}, REDO, EVERY_MODE, "y", "redo", "y, Ctrl-R", "Redo a move"},
    {{'t'}, HINT,     PLAYING,    "t", "hint",     "t", "Hint: mark the best next move"},
    {{'s'}, SOLVE,    PLAYING,    "s", "solution", "s", "Play the best solution from here; any key stops it"},
    {{PRESS_ENTER}, NEXT, BANNER, NULL, NULL, NULL, NULL},
    {{'n'}, NEXT,     EVERY_MODE, "n", "next",     "n, p", "Next level, previous level"},
    {{'p'}, PREVIOUS, EVERY_MODE, "p", "previous", NULL, NULL},
    {{'r'}, RESTART,  EVERY_MODE, "r", "restart",  "r", "Restart; it can be undone"},
    {{'m'}, MENU,     EVERY_MODE, "m", "menu",     "m", "The menu of levels"},
    {{'g'}, GENERATE, EVERY_MODE, "g", "generate a puzzle", "g", "Generate a new puzzle"},
    {{'?'}, HELP,     EVERY_MODE, "?", "help",     "?", "This page"},
    {{'q'}, QUIT,     EVERY_MODE, "q", "quit",     "q", "Quit"},
};
/* clang-format on */

KeyMap game_keys(const Game *game) {
    const unsigned won = game_shows_banner(game) ? BANNER : WON;
    return (KeyMap){KEYS, COUNT_OF(KEYS),
                    game_is_won(game) ? won
                    : game->held      ? HOLDING
                                      : POINTING};
}

bool game_shows_banner(const Game *game) {
    return game_is_won(game) && !glide_is_moving(&game->car_glide);
}

int game_neighbour(const Game *game, int sign) {
    const int level = game->level < game->series ? game->level + sign : game->place;
    return level < game->series ? level : -1;
}

Record game_record(const Game *game, int level) {
    const LevelProgress *standing =
        progress_find(&game->save.progress, &game->levels->items[level].board);
    return standing != NULL ? standing->record : (Record){0};
}

static void save_resuming_at(Game *game, int level) {
    progress_bookmark(&game->save.progress, &game->levels->items[level].board,
                      game->levels->items[level].kind, levels_full_title(game->levels, level).text);
    save_commit(&game->save);
}

void game_save(Game *game) {
    const int next = game_is_won(game) ? game_neighbour(game, 1) : -1;
    save_note(&game->save, &game->play);
    save_resuming_at(game, next >= 0 ? next : game->level);
}

/* Opens a level as it was left. The saved game lends its moves, and the level its labels. */
static void open_level(Game *game, int level) {
    const Board *board = &game->levels->items[level].board;
    advice_forget(game);
    game->level = level;
    save_resuming_at(game, level);
    const LevelProgress *standing = progress_find(&game->save.progress, board);
    play_free(&game->play);
    if (standing == NULL || !play_copy(&game->play, &standing->play)) {
        game->play = play_start(board);
    }
    play_relabel(&game->play, board);
    game->place = level < game->series ? level : game->place;
    game->car_glide = glide_none();
    game->drag = (Drag){0};
    game->cursor = car_tile(&game->play.board.cars[board->red], 0);
    game->held = false;
    game->message = game->notice = (Message){0};
    if (game->play.moves > 0) {
        game->message = message_of(INK_TEXT, "Resumed where you left off. r starts again.");
    }
    if (game_level(game)->kind == LEVEL_GENERATED) {
        Buffer line = {0};
        puzzle_write_line(board, sink_to_buffer(&line));
        game->notice = message_of(INK_MUTED, "Share it: rushhour %s", buffer_span(&line).at);
        buffer_free(&line);
    }
}

/* The puzzle that was saved to be resumed; but after a one-off that is won, the first open level.
 */
static int level_to_resume(Game *game) {
    const Progress *progress = &game->save.progress;
    Levels *levels = game->levels;
    if (!progress->last.is_set) {
        return 0;
    }
    const int level = levels_find(levels, &progress->last.board);
    if (level >= 0) {
        return level;
    }
    while (game->place + 1 < levels->count && record_is_won(game_record(game, game->place))) {
        game->place++;
    }
    const LevelProgress *standing = progress_find(progress, &progress->last.board);
    if (standing != NULL && standing->play.count == 0 && record_is_won(standing->record)) {
        return game->place;
    }
    snprintf(levels->file_title, sizeof levels->file_title, "%s", progress->last.title);
    return levels_add(levels, &progress->last.board, progress->last.kind) ? levels->count - 1 : 0;
}

static void turn_page(Game *game, int by) {
    const int level = game_neighbour(game, by);
    if (level >= 0) {
        open_level(game, level);
    } else {
        game->message =
            message_of(INK_WARNING, by > 0 ? "This is the last level. g generates a new puzzle."
                                           : "This is the first level.");
    }
}

static void open_menu(Game *game) {
    advice_stop(game);
    const int level = level_menu_choose(game);
    if (level != MENU_CANCELLED && (level != game->level || game_is_won(game))) {
        open_level(game, level);
    }
}

/* Esc puts an end to one thing, the most pressing first. */
static void cancel(Game *game) {
    if (quest_is_open(&game->advice.quest)) {
        advice_stop(game);
        game->message = message_of(INK_TEXT, "Search cancelled.");
    } else if (game->held) {
        game->held = false;
    } else if (quest_is_open(&game->levels->quest)) {
        levels_give_up(game->levels);
    } else {
        game->notice = (Message){0};
        game->ghost_glide = glide_none();
        game->save.notice = (Error){0};
    }
}

static void on_key(Game *game, int key) {
    Direction direction = NORTH;
    switch ((Action)keymap_action(game_keys(game), key)) {
    case ARROW:
        key_direction(key, &direction);
        driving_arrow(game, direction);
        break;
    case TOGGLE:
        driving_toggle(game);
        break;
    case CANCEL:
        cancel(game);
        break;
    case TAKE_LABELLED:
        driving_take_labelled(game, (char)key);
        break;
    case TAKE_NEXT:
        driving_take_next(game, key == PRESS_TAB ? 1 : -1);
        break;
    case UNDO:
        driving_undo(game);
        break;
    case REDO:
        driving_redo(game);
        break;
    case RESTART:
        driving_restart(game);
        break;
    case HINT:
        advice_ask(game, ADVICE_HINT);
        break;
    case SOLVE:
        advice_ask(game, ADVICE_SOLUTION);
        break;
    case NEXT:
        turn_page(game, 1);
        break;
    case PREVIOUS:
        turn_page(game, -1);
        break;
    case MENU:
        open_menu(game);
        break;
    case GENERATE:
        advice_stop(game);
        if (forge_puzzle(game)) {
            open_level(game, game->levels->count - 1);
        }
        break;
    case HELP:
        help_show(game->terminal, GAME_NAME, RULES, game_keys(game));
        break;
    case QUIT:
        terminal_quit(game->terminal);
        break;
    case UNBOUND:
        driving_explain_key(game, key);
        break;
    }
}

static void on_event(Game *game, Event event) {
    const bool pressed = event.type == EVENT_KEY || event.type == EVENT_MOUSE_DOWN;
    if (pressed) {
        game->message = (Message){0};
        game->drag.active = false;
    }
    const bool quits = event.type == EVENT_KEY && keymap_action(game_keys(game), event.key) == QUIT;
    if (pressed && !quits && game->advice.wanted == ADVICE_SOLUTION) {
        advice_stop(game);
        game->message = message_of(INK_TEXT, "Stopped. s plays on, and u takes a move back.");
    } else if (event.type == EVENT_KEY) {
        on_key(game, event.key);
    } else if (pressed && game_shows_banner(game)) {
        turn_page(game, 1);
    } else if (event.type != EVENT_NONE && event.type != EVENT_WHEEL) {
        driving_mouse(game, event);
    }
}

void game_run(Terminal *terminal, Levels *levels, const GameStart *start) {
    Game game = {.terminal = terminal, .levels = levels, .series = levels->count};
    save_open(&game.save);
    game.level = start->level == RESUME ? level_to_resume(&game) : start->level;
    if (error_is_set(&start->notice)) {
        game.notice = message_of(INK_WARNING, "%s", start->notice.text);
    }
    const Message notice = game.notice;
    const int level = start->in_menu ? max_int(0, level_menu_choose(&game)) : game.level;
    if (terminal_is_live(terminal)) {
        open_level(&game, level);
        game.notice = message_is_set(&notice) ? notice : game.notice;
    }
    while (terminal_is_live(terminal)) {
        const bool advising = advice_tick(&game);
        const bool seeking = levels_seek_pars(levels, game.level, 0, -1);
        /* Asked before drawing, so that a glide's last frame is always drawn. */
        const bool moving = glide_is_moving(&game.car_glide) || glide_is_moving(&game.ghost_glide);
        const Canvas canvas = terminal_canvas(terminal);
        game_draw(&game, &canvas);
        on_event(&game, terminal_wait(terminal, advising || seeking || moving ? FRAME_MILLISECONDS
                                                                              : WAIT_FOREVER));
    }
    advice_forget(&game);
    play_free(&game.play);
    save_close(&game.save);
}
