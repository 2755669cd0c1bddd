#include "maze_driver.h"

#include "platform/builtins.h"

int maze_setup(void **state) {
    Animation *animation = *state = calloc(1, sizeof(Animation));
    return !state_folder_make(animation->folder);
}

static void end_animation(Animation *animation) {
    driver_stop(&animation->driver);
    maze_list_free(&animation->mazes);
}

int maze_teardown(void **state) {
    Animation *animation = *state;
    end_animation(animation);
    const int status = !state_folder_remove(animation->folder, "traverse");
    free(animation);
    return status;
}

Driver *watch(Animation *animation, const char *maze, const MazeSolver *solver) {
    end_animation(animation);
    const int builtin = builtin_find(&MAZES, maze);
    Buffer text = {0};
    buffer_append(&text, builtin >= 0 ? MAZES.items[builtin].text : span_of(maze));
    assert_true(maze_list_make(&animation->mazes, maze_of(text.bytes), builtin >= 0 ? maze : "mine",
                               builtin));
    buffer_free(&text);
    driver_start(&animation->driver);
    watch_screen_open(&animation->driver.stack, &animation->mazes, &(WatchStart){.solver = solver});
    draw_frame(&animation->driver);
    return &animation->driver;
}
