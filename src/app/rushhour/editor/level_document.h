/* The level that is being edited: its name, and saving it in a file or among the player's own. */
#ifndef APP_RUSHHOUR_EDITOR_LEVEL_DOCUMENT_H
#define APP_RUSHHOUR_EDITOR_LEVEL_DOCUMENT_H

#include "app/rushhour/model/session.h"
#include "core/rushhour/edit/level_text.h"
#include "ui/editor/editor.h"

typedef struct {
    NamedBoard level;
    const char *path;      /* of the file to save in, which need not exist; or NULL */
    const char *red_label; /* that it was read with; or NULL */
    LevelSlot slot;        /* of the level in that file */
    Error notice;          /* to show at first, if it is set */
} EditorStart;

typedef struct {
    NamedBoard level;
    Editor editor;

    /* The rest is private. */
    Session *session;
    bool saves_once_named;
    /* What the next save in the same place replaces. */
    const char *red_label;
    LevelSlot slot;
    int own_index; /* among the player's own puzzles; or -1 */
} LevelDocument;

/* For the screen on top of `stack`. The board is one that board_edit_adopt() has taken. The caller
 * ends with editor_end(). */
void level_document_begin(LevelDocument *document, ScreenStack *stack, Session *session,
                          const EditorStart *start);

void level_document_rename(LevelDocument *document);

#endif
