/* Draws the game: the board, the panel beside it, and the words below. */
#include "app/rushhour/model/state.h"

enum { SECOND_COLUMN = 13, KEYS_ROW = 9, BANNER_WIDTH = 40 };

static void draw_gauge(const Canvas *canvas, Rect area, int moves, Par par) {
    /* The share of par that is spent. It turns gold and then orange as the stars are lost. */
    static const Colour BY_STARS[] = {COLOUR_MUTED, COLOUR_WARNING, COLOUR_GOLD, COLOUR_ACCENT};
    canvas_fill(canvas, area, INK_MUTED, "─");
    if (par.state == PAR_KNOWN) {
        area.width = moves >= par.moves ? area.width : area.width * moves / par.moves;
        canvas_fill(canvas, area,
                    (Ink){.front = BY_STARS[play_stars(moves, par.moves)], .emphasis = BOLD}, "━");
    }
}

static void draw_panel(const Game *game, const Canvas *screen, Rect panel) {
    const Canvas canvas = canvas_within(screen, panel);
    const Par par = game_level(game)->par;
    const Record record = game_record(game, game->level);
    const int left = panel.left;
    int row = panel.top + 1;
    canvas_text(&canvas, (Point){row++, left}, INK_ACCENT,
                levels_title(game->levels, game->level).text);
    canvas_text(&canvas, (Point){row, left}, INK_MUTED, levels_group(game->levels, game->level));
    draw_stars(&canvas, (Point){row++, left + SECOND_COLUMN}, INK_GOLD, INK_MUTED,
               par_stars(par, record.moves));
    row++;
    draw_figure(&canvas, (Point){row, left}, "Moves", "%d", game->play.moves);
    draw_figure(&canvas, (Point){row++, left + SECOND_COLUMN}, "Par", "%s", par_text(par).text);
    draw_gauge(&canvas, (Rect){row++, left, 1, panel.width - 1}, game->play.moves, par);
    draw_figure(&canvas, (Point){row, left}, "Steps", "%d", game->play.steps);
    draw_figure(&canvas, (Point){row++, left + SECOND_COLUMN}, "Best",
                record.moves > 0 ? "%d" : "-", record.moves);
    if (game->play.helped) {
        canvas_text(&canvas, (Point){row, left}, INK_MUTED, "With help: no record");
    }
    row = panel.top + KEYS_ROW;
    draw_rule(&canvas, panel, row, "Keys");
    keymap_draw_columns(game_keys(game), &canvas,
                        (Rect){row + 1, left, panel.height - KEYS_ROW - 1, panel.width});
}

static Message verdict(const Game *game) {
    const Par par = game_level(game)->par;
    const int moves = game->play.moves;
    const int best = game->record_before.moves;
    if (game->play.helped) {
        return message_of(INK_TEXT, "%d move%s, with help: no record.", moves, plural(moves));
    }
    const char *praise = par.state == PAR_KNOWN && moves == par.moves ? " Perfect!"
                         : best > 0 && moves < best                   ? " A new best!"
                                                                      : "";
    return message_of(INK_TEXT, "%d move%s, par %s.%s", moves, plural(moves), par_text(par).text,
                      praise);
}

static bool has_next(const Game *game) {
    return game_neighbour(game, 1) >= 0;
}

static void draw_banner(const Game *game, const Canvas *canvas, Rect board) {
    const int width = min_int(BANNER_WIDTH, canvas->clip.width);
    const int lines = width < BANNER_WIDTH ? 2 : 1; /* for each sentence */
    const int margin = canvas->clip.height > 12;
    Rect box = rect_centred(board, 2 * lines + 3 * margin + 4, width);
    box.left = clamp_int(box.left, 0, canvas->clip.width - width);
    canvas_fill(canvas, box, INK_TEXT, " ");
    canvas_box(canvas, box, INK_GOOD, BOX_ROUND);
    Rect text = {box.top + 1, box.left + 1, lines, width - 2};
    draw_paragraph(
        canvas, text, ALIGN_CENTRE, INK_GOOD,
        message_of(INK_GOOD, "Congrats! You finished in %d steps.", game->play.steps).text);
    text.top += lines + margin;
    draw_stars(canvas, (Point){text.top, rect_centred(text, 1, MAX_STARS).left}, INK_GOLD,
               INK_MUTED,
               par_stars(game_level(game)->par, game->play.helped ? 0 : game->play.moves));
    text.top += 1 + margin;
    draw_paragraph(canvas, text, ALIGN_CENTRE, INK_TEXT, verdict(game).text);
    text = (Rect){box.top + box.height - 2, text.left, 1, text.width};
    draw_paragraph(canvas, text, ALIGN_CENTRE, INK_ACCENT,
                   has_next(game) ? "Enter: next level" : "g: a new puzzle");
}

/* What to say when nothing has just happened: the next thing that a newcomer needs to know. */
static Message guidance(const Game *game) {
    const Board *board = &game->play.board;
    const Par par = game_level(game)->par;
    const CarId id = driving_car(game);
    if (game_is_won(game)) {
        return message_of(INK_TEXT, "%s r plays this one again.",
                          has_next(game) ? "n goes on." : "g makes a new puzzle.");
    }
    if (game->held) {
        return message_of(INK_TEXT, "Slide car %s with %s, then Space lets it go.",
                          board->cars[id].label, board->cars[id].vertical ? "↑ and ↓" : "← and →");
    }
    if (par.state == PAR_UNKNOWN) {
        return message_of(INK_MUTED, "%c Working out par: at least %d. Play on; Esc cancels.",
                          spinner_at(clock_now()),
                          max_int(1, job_progress(&game->levels->quest.job).at_least));
    }
    if (par.state != PAR_KNOWN) {
        return message_of(INK_WARNING,
                          par.state == PAR_UNSOLVABLE
                              ? "This puzzle has no solution."
                              : "Par is out of reach: it is at least %d. Play on.",
                          par.moves);
    }
    if (game->play.moves == 0) {
        return message_of(
            INK_TEXT, "Get red car %s out. Arrows choose a car and Space takes it. Or drag one.",
            board->cars[board->red].label);
    }
    return id >= 0 ? message_of(INK_MUTED, "Space takes car %s. Stuck? t gives a hint.",
                                board->cars[id].label)
                   : message_of(INK_MUTED, "Arrows choose a car. Stuck? t gives a hint.");
}

static void draw_board(const Game *game, const Canvas *canvas) {
    const BoardScene scene = {
        .has_cursor = !game_is_won(game),
        .held = game->held,
        .cursor = game->cursor,
        .gliding = game->car_glide.car,
        .glide = glide_value(&game->car_glide),
        .hinted = game->ghost_glide.car,
        .ghost = glide_value(&game->ghost_glide),
    };
    board_view_draw(&game->view, canvas, &game->play.board, &scene);
    if (game_shows_banner(game)) {
        Rect framed = game->view.area;
        framed.left += game->play.board.exit_side == WEST ? game->view.sign_width : 0;
        framed.width -= game->view.sign_width;
        draw_banner(game, canvas, framed);
    }
}

void game_draw(Game *game, const Canvas *canvas) {
    const Rect screen = canvas->clip;
    const Board *board = &game->play.board;
    const BoardView beside = board_view_fit(board, layout_room(screen, false));
    const bool compact = beside.tile_height == 0 || !layout_has_panel(screen, 0, 0);
    game->view = compact ? board_view_fit(board, layout_room(screen, true)) : beside;
    if (game->view.tile_height == 0) {
        draw_too_small(canvas);
        return;
    }
    const Layout layout =
        layout_around(screen, compact, game->view.area.height, game->view.area.width);
    game->view.area = layout.picture;
    const Title title = levels_title(game->levels, game->level);
    if (compact) {
        const Message figures = message_of(INK_TEXT, "Steps: %d  Par: %s", game->play.steps,
                                           par_text(game_level(game)->par).text);
        draw_title_bar(canvas, message_of(INK_TEXT, "Moves: %d", game->play.moves).text,
                       figures.text, title.text);
        keymap_draw_lines(game_keys(game), canvas, layout.keys);
    } else {
        const Message place = message_of(INK_TEXT, "%d of %d", game->level + 1, game->series);
        const bool from_file =
            game_level(game)->kind == LEVEL_FROM_FILE && game->level < game->series;
        draw_title_bar(canvas, GAME_NAME, from_file ? game->levels->file_title : "",
                       game->series > 1 && game->level < game->series ? place.text : "");
        draw_panel(game, canvas, layout.panel);
    }
    const Message message = message_is_set(&game->message) ? game->message : guidance(game);
    const Message notice = error_is_set(&game->save.notice)
                               ? message_of(INK_WARNING, "%s", game->save.notice.text)
                               : game->notice;
    draw_messages(canvas, layout.message, &message, &notice);
    draw_board(game, canvas);
}
