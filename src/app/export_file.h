/* What both export commands share: the file, its format and the size of its pages. */
#ifndef APP_EXPORT_FILE_H
#define APP_EXPORT_FILE_H

#include "app/invocation.h"
#include "platform/output.h"
#include "platform/paper/paper.h"

#define PAGE_MARGIN (10 * POINTS_PER_MILLIMETRE)

/* It must not be moved while it is open. */
typedef struct {
    const char *path;
    PaperFormat format;
    double width, height; /* of an upright page */

    OutputFile file;
    Paper *paper;
} ExportFile;

/* Reads the options of these indexes. This and the next report what is wrong, if anything is. */
bool export_file_plan(ExportFile *export, const Invocation *call, int output_option,
                      int paper_option);

/* Whether the format can hold so many pages. */
bool export_file_holds(const ExportFile *export, const Invocation *call, int pages);

/* If the first gives STATUS_DONE, draw on `paper` and call the second. The file is written whole or
 * not at all: it is only put in place if `keep`. */
ExitStatus export_file_open(ExportFile *export, const Invocation *call);
ExitStatus export_file_close(ExportFile *export, const Invocation *call, bool keep);

#endif
