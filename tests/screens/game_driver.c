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

static Date friday(void) {
    return 20261225;
}

static Driver *begin(Game *game, GameStart start) {
    driver_start(&game->driver);
    game->session.today = game->today != NULL ? game->today : friday;
    save_open(&game->session.save);
    assert_true(session_begin(&game->session));
    game_screen_open(&game->driver.stack, &game->session, &start);
    draw_frame(&game->driver);
    return &game->driver;
}

Driver *play_level(Game *game, int number) {
    end_game(game);
    return begin(game, (GameStart){.at = number > 0 ? START_LEVEL : START_RESUMED,
                                   .level = {LIST_LEVELS, number - 1}});
}

Driver *play_text(Game *game, const char *text) {
    end_game(game);
    LevelList *levels = &game->session.library.lists[LIST_FILE];
    Span rest = span_of(text);
    PuzzleReader reader = puzzle_reader_open(source_from_span(&rest), "", NULL);
    Puzzle puzzle;
    Error error;
    while (puzzle_reader_next(&reader, &puzzle, &error) == READ_PUZZLE) {
        assert_non_null(level_list_add(levels, &puzzle, LEVEL_FROM_FILE));
    }
    puzzle_reader_close(&reader);
    snprintf(levels->title, sizeof levels->title, "mine.txt");
    return begin(game, (GameStart){.at = levels->count > 1 ? START_MENU : START_LEVEL,
                                   .level = {LIST_FILE, 0}});
}
