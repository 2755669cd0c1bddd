/* The picture of the editor: the board, what is known of it, and what to do next. */
#ifndef APP_RUSHHOUR_EDITOR_EDITOR_VIEW_H
#define APP_RUSHHOUR_EDITOR_EDITOR_VIEW_H

#include "app/rushhour/editor/assessment.h"
#include "app/rushhour/editor/edit_controls.h"
#include "core/rushhour/edit/level_text.h"

typedef struct {
    const NamedBoard *level;
    const Assessment *assessment; /* of its board */
    const EditControls *controls;
    const Editor *editor;
    KeyMap keys;
} EditorView;

void editor_view_draw(const EditorView *view, const Canvas *canvas);

#endif
