/* A maze on a page of its own: thin walls where it is a lattice, and its ends marked. */
#ifndef APP_TRAVERSE_PAPER_SHEET_H
#define APP_TRAVERSE_PAPER_SHEET_H

#include "app/export_file.h"
#include "core/maze/run.h"

typedef struct {
    const Run *run; /* which is finished */
    const char *title;
    bool shows_path, shows_visited;
} Sheet;

/* The most tiles that a page holds legibly: along its long side, as `row`, and along its short one.
 */
Point sheet_largest(const ExportFile *export);

/* Begins a page, which lies on its side for a wide maze, and fills it. */
void sheet_draw(const Sheet *sheet, const ExportFile *export);

#endif
