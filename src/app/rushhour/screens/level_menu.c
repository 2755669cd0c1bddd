#include "app/rushhour/screens/level_menu.h"

#include <stdio.h>

#include "app/rushhour/views/board_view.h"
#include "ui/screens/menu_screen.h"

enum { CAPTION_HEIGHT = 3, LIST_WIDTH = 40, NAME_WIDTH = 13 };

typedef struct {
    Session *session;
    Message notice;
} LevelMenu;

static void describe(const void *context, int index, MenuRow *row) {
    const Session *session = ((const LevelMenu *)context)->session;
    const Par par = session->levels.items[index].par;
    const Record record = session_record(session, index);
    const char *name = session->levels.items[index].name;
    const Message best = message_of(INK_TEXT,
                                    record.moves > 0       ? "%d"
                                    : record.won_with_help ? "help"
                                                           : "-",
                                    record.moves);
    snprintf(
        row->text, sizeof row->text, "%5d  %.100s %4.8s  %4.8s", index + 1,
        fit_text(name[0] != '\0' ? name : level_list_group(&session->levels, index), NAME_WIDTH)
            .text,
        par_text(par).text, best.text);
    row->rated = true;
    row->stars = par_stars(par, record.moves);
}

static Message caption(const Session *session, int index) {
    const Play *saved = progress_game(&session->save.progress, &session->levels.items[index].board);
    if (saved != NULL && saved->moves > 0) {
        return message_of(INK_TEXT, "Unfinished, after %d move%s", saved->moves,
                          plural(saved->moves));
    }
    const Record record = session_record(session, index);
    if (record.moves > 0) {
        return message_of(INK_GOOD, "Best: %d move%s, %d step%s", record.moves,
                          plural(record.moves), record.steps, plural(record.steps));
    }
    return message_of(INK_MUTED, record.won_with_help ? "Won with help" : "Not yet won");
}

static void preview(const void *context, int index, const Canvas *canvas) {
    const LevelMenu *menu = context;
    const Session *session = menu->session;
    const Board *board = &session->levels.items[index].board;
    Rect room = canvas->clip;
    room.height -= CAPTION_HEIGHT;
    const BoardView view = board_view_fit(board, room);
    if (view.tile_height > 0) {
        board_view_draw(&view, canvas, board, &(BoardScene){0});
        room = (Rect){view.area.top + view.area.height, room.left, canvas->clip.height, room.width};
    }
    const Message text = message_is_set(&menu->notice) ? menu->notice : caption(session, index);
    draw_paragraph(canvas, room, ALIGN_CENTRE, text.ink, text.text);
}

static bool prepare(void *context, int selected, int first, int last) {
    Session *session = ((LevelMenu *)context)->session;
    const bool saving = save_poll(&session->save);
    return par_finder_work(&session->pars, &session->levels, selected, first, last) || saving;
}

static void choose(void *context, ScreenStack *stack, int index) {
    (void)stack;
    Session *session = ((LevelMenu *)context)->session;
    if (index != session->level || session->openings == 0 || session_is_won(session)) {
        session_open(session, index);
    }
}

void level_menu_open(ScreenStack *stack, Session *session, Message notice) {
    const bool from_file = session->levels.items[0].kind == LEVEL_FROM_FILE;
    const Menu menu = {
        .name = GAME_NAME,
        .title = from_file ? session->levels.file_title : "Levels",
        .heading = "Level  Tier           Par  Best",
        .list_width = LIST_WIDTH,
        .count = session->levels.count,
        .selected = session->level,
        .describe = describe,
        .preview = preview,
        .choose = choose,
        .prepare = prepare,
    };
    save_refresh(&session->save);
    menu_screen_open(stack, &menu, &(LevelMenu){session, notice}, sizeof(LevelMenu));
}
