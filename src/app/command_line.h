/* What both programs share on the command line. A table describes a program's commands and
 * options, and gives the parsing and the help alike. */
#ifndef APP_COMMAND_LINE_H
#define APP_COMMAND_LINE_H

#include "base/notes.h"
#include "base/span.h"
#include "platform/report.h"
#include "platform/style.h"

enum { MAX_OPTIONS = 32 };

typedef struct {
    const char *name;
    const char *value; /* what the help calls its value; NULL if it takes none */
    unsigned commands; /* a bit for each command that has it, by its index */
    const char *help;
} Option;

typedef struct Invocation Invocation;

typedef struct {
    const char *name; /* NULL for the first, which runs when no other is named */
    const char *usage;
    const char *examples;
    ExitStatus (*run)(const Invocation *call);
} Command;

typedef struct {
    const char *name;
    const Command *commands;
    int command_count;
    const Option *options;
    int option_count;
    const char *const *remedies;    /* the words for each `remedy` of an Error */
    void (*more_help)(int command); /* prints what the tables cannot say; may be NULL */
} Program;

/* One run of a program. */
struct Invocation {
    const Program *program;
    const Command *command;
    Style style;
    const char *values[MAX_OPTIONS]; /* by the option's index: NULL if absent, "" if it has none */
    char **operands;
    int operand_count;
    bool bare; /* there were no arguments at all */
};

/* All of a main(): parses the arguments, runs the command, and checks that its output arrived. */
int command_main(const Program *program, int argc, char **argv);

/* `error`, with its remedy put into words. */
Error with_remedy(const Invocation *call, const Error *error);

/* Prints a message as the program's own, about `file` unless that is NULL. */
void print_error(const Invocation *call, const char *file, const Error *error);
void print_note(const Invocation *call, const char *format, ...) PRINTF_LIKE(2);

void print_notes(const Invocation *call, const char *file, const Notes *notes);

/* Ends a line of JSON on standard output: its "notes", if there are any, and its last brace. */
void end_json_line(const Invocation *call, const Notes *notes);

/* A whole line of JSON, for an input that `error` has made unusable. */
void print_json_refusal(const Invocation *call, const char *file, const Error *error,
                        const Notes *notes);

/* All the notes as one text, for a screen. */
Error joined_notes(const Invocation *call, const Notes *notes);

/* Says what is wrong with the arguments, and where the help is. Returns STATUS_BAD_INPUT. */
ExitStatus usage_error(const Invocation *call, const char *format, ...) PRINTF_LIKE(2);

/* Says that memory has run out. Returns STATUS_LIMIT. */
ExitStatus out_of_memory(const Invocation *call);

/* Each reads an option's value if it was given, and reports a misuse and fails if it is bad. */
bool option_int(const Invocation *call, int option, int low, int high, int *value);
bool option_seconds(const Invocation *call, int option, int *milliseconds);
bool option_seed(const Invocation *call, int option, uint64_t *seed);

/* The same for one of `choices`, which '|' parts; `index` tells which. */
bool option_choice(const Invocation *call, int option, Span choices, int *index);

#endif
