/* The maze animation in a storm. */
#include "maze_driver.h"
#include "platform/builtins.h"
#include "storm.h"

static Driver *start(void *state, int round) {
    static const char *const OPENINGS[] = {"",    "w", "v", "c",   "a", "g",
                                           "g\n", "m", "d", "d→ ", "ds"};
    Driver *driver = watch(state, MAZES.items[round % MAZES.count].name, NULL);
    press(driver, OPENINGS[round % COUNT_OF(OPENINGS)]);
    return driver;
}

/* Watching, comparing, the demo, the form, carving, a menu, help, the editor, a question and a
 * prompt. */
TEST(every_screen_stands_a_storm) {

    storm(start, *state, "traverse", 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAZE_TEST(every_screen_stands_a_storm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
