#include "game_driver.h"

#include <dirent.h>
#include <unistd.h>

int game_setup(void **state) {
    Game *game = *state = calloc(1, sizeof(Game));
    const char *temporary = getenv("TMPDIR");
    snprintf(game->folder, sizeof game->folder, "%s/screens-XXXXXX",
             temporary != NULL ? temporary : "/tmp");
    return mkdtemp(game->folder) == NULL || setenv("XDG_STATE_HOME", game->folder, 1) != 0;
}

static void end_game(Game *game) {
    driver_stop(&game->driver);
    Error error;
    assert_true(session_end(&game->session, &error));
    game->session = (Session){0};
}

int game_teardown(void **state) {
    Game *game = *state;
    end_game(game);
    char path[PATH_MAX + 16];
    snprintf(path, sizeof path, "%s/rushhour", game->folder);
    DIR *folder = opendir(path);
    if (folder != NULL) {
        for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
        closedir(folder);
    }
    rmdir(path);
    const int status = rmdir(game->folder);
    free(game);
    return status;
}

static Driver *begin(Game *game, GameStart start) {
    driver_start(&game->driver);
    save_open(&game->session.save);
    session_begin(&game->session);
    game_screen_open(&game->driver.stack, &game->session, &start);
    draw_frame(&game->driver);
    return &game->driver;
}

Driver *play_level(Game *game, int number) {
    end_game(game);
    assert_true(level_list_add_campaign(&game->session.levels));
    return begin(game, (GameStart){.level = number > 0 ? number - 1 : RESUME});
}

Driver *play_text(Game *game, const char *text) {
    end_game(game);
    LevelList *levels = &game->session.levels;
    Span rest = span_of(text);
    PuzzleReader reader = puzzle_reader_open(source_from_span(&rest), "", NULL);
    Puzzle puzzle;
    Error error;
    while (puzzle_reader_next(&reader, &puzzle, &error) == READ_PUZZLE) {
        assert_true(level_list_add(levels, &puzzle.board, LEVEL_FROM_FILE));
    }
    puzzle_reader_close(&reader);
    snprintf(levels->file_title, sizeof levels->file_title, "mine.txt");
    return begin(game, (GameStart){.in_menu = levels->count > 1});
}
