/* The menu of levels. */
#include <stdio.h>

#include "app/rushhour/model/state.h"
#include "ui/screens/menu_loop.h"

enum { CAPTION_HEIGHT = 3, LIST_WIDTH = 40 };

static void describe(void *context, int index, LoopMenuRow *row) {
    const Game *game = context;
    const Par par = game->levels->items[index].par;
    const Record record = game_record(game, index);
    const Message best = message_of(INK_TEXT,
                                    record.moves > 0       ? "%d"
                                    : record.won_with_help ? "help"
                                                           : "-",
                                    record.moves);
    snprintf(row->text, sizeof row->text, "%5d  %-13s %4.8s  %4.8s", index + 1,
             levels_group(game->levels, index), par_text(par).text, best.text);
    row->rated = true;
    row->stars = par_stars(par, record.moves);
}

static Message caption(const Game *game, int index) {
    const LevelProgress *standing =
        progress_find(&game->save.progress, &game->levels->items[index].board);
    if (message_is_set(&game->notice) && game->play.start.rows == 0) {
        return game->notice;
    }
    if (standing != NULL && standing->play.moves > 0) {
        return message_of(INK_TEXT, "Unfinished, after %d move%s", standing->play.moves,
                          plural(standing->play.moves));
    }
    const Record record = game_record(game, index);
    if (record.moves > 0) {
        return message_of(INK_GOOD, "Best: %d move%s, %d step%s", record.moves,
                          plural(record.moves), record.steps, plural(record.steps));
    }
    return message_of(INK_MUTED, record.won_with_help ? "Won with help" : "Not yet won");
}

static void preview(void *context, int index, const Canvas *canvas) {
    const Game *game = context;
    const Board *board = &game->levels->items[index].board;
    Rect room = canvas->clip;
    room.height -= CAPTION_HEIGHT;
    const BoardView view = board_view_fit(board, room);
    const BoardScene scene = board_scene();
    if (view.tile_height > 0) {
        board_view_draw(&view, canvas, board, &scene);
        room = (Rect){view.area.top + view.area.height, room.left, canvas->clip.height, room.width};
    }
    const Message text = caption(game, index);
    draw_paragraph(canvas, room, ALIGN_CENTRE, text.ink, text.text);
}

static bool prepare(void *context, int selected, int first, int last) {
    const Game *game = context;
    return levels_seek_pars(game->levels, selected, first, last);
}

int level_menu_choose(Game *game) {
    const bool from_file = game->levels->items[0].kind == LEVEL_FROM_FILE;
    const LoopMenu menu = {
        .name = GAME_NAME,
        .title = from_file ? game->levels->file_title : "Levels",
        .heading = "Level  Tier           Par  Best",
        .list_width = LIST_WIDTH,
        .count = game->levels->count,
        .context = game,
        .describe = describe,
        .preview = preview,
        .prepare = prepare,
    };
    save_refresh(&game->save);
    return menu_choose(game->terminal, &menu, game->level);
}
