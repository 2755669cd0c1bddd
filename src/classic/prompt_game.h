/* The assignment's prompt-driven game, on standard input and output. */
#ifndef CLASSIC_PROMPT_GAME_H
#define CLASSIC_PROMPT_GAME_H

/* Returns when the puzzle is solved or the input ends. Exits as createPuzzle() does. */
void prompt_game_play(void);

#endif
