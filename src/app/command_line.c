#include "app/command_line.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/span.h"
#include "platform/clock.h"
#include "platform/output.h"

#define COLOUR_CHOICES "auto|always|never"

/* These follow a program's own options in a call's values. */
typedef enum { COMMON_COLOUR, COMMON_ASCII, COMMON_HELP, COMMON_VERSION } Common;
static const Option COMMON_OPTIONS[] = {
    [COMMON_COLOUR] = {"color", "WHEN", ~0U,
                       "use colour: auto (the default), never, or always (if bare)"},
    [COMMON_ASCII] = {"ascii", NULL, ~0U, "draw with ASCII characters only"},
    [COMMON_HELP] = {"help", NULL, ~0U, "show this help (also -h)"},
    [COMMON_VERSION] = {"version", NULL, ~0U, "show the version"},
};

/* getopt_long() returns an option's index plus this, which no short option can be. */
enum { FIRST_LONG = 256, OPERAND = 1 };

static int option_count(const Program *program) {
    return program->option_count + COUNT_OF(COMMON_OPTIONS);
}

static const Option *option_at(const Program *program, int index) {
    return index < program->option_count ? &program->options[index]
                                         : &COMMON_OPTIONS[index - program->option_count];
}

static int common_index(const Invocation *call, Common option) {
    return call->program->option_count + (int)option;
}

static int command_index(const Invocation *call) {
    return (int)(call->command - call->program->commands);
}

static bool command_has(const Invocation *call, const Option *option) {
    return (option->commands >> command_index(call) & 1) != 0;
}

Error with_remedy(const Invocation *call, const Error *error) {
    Error worded = *error;
    if (error->remedy != NO_REMEDY) {
        error_append(&worded, "; ", call->program->remedies[error->remedy]);
        worded.remedy = NO_REMEDY;
    }
    return worded;
}

void print_error(const Invocation *call, const char *file, const Error *error) {
    const Error worded = with_remedy(call, error);
    report(call->program->name, file, &worded);
}

void print_note(const Invocation *call, const char *format, ...) {
    Error note = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    print_error(call, NULL, &note);
}

void print_notes(const Invocation *call, const char *file, const Notes *notes) {
    for (int index = 0; index < notes->count; index++) {
        print_error(call, file, &notes->items[index]);
    }
}

void end_json_line(const Invocation *call, const Notes *notes) {
    for (int index = 0; index < notes->count; index++) {
        fputs(index == 0 ? ",\"notes\":[" : ",", stdout);
        sink_json_string(output_sink(stdout), with_remedy(call, &notes->items[index]).text);
    }
    puts(notes->count > 0 ? "]}" : "}");
}

void print_json_refusal(const Invocation *call, const char *file, const Error *error,
                        const Notes *notes) {
    const Error worded = with_remedy(call, error);
    const LocatedText located = report_located(file, &worded);
    printf("{\"status\":\"%s\",\"error\":", error->no_memory ? "limit" : "invalid");
    sink_json_string(output_sink(stdout), located.text);
    end_json_line(call, notes);
}

Error joined_notes(const Invocation *call, const Notes *notes) {
    Error joined = {0};
    for (int index = 0; index < notes->count; index++) {
        error_append(&joined, index > 0 ? ". " : "", with_remedy(call, &notes->items[index]).text);
    }
    return joined;
}

ExitStatus usage_error(const Invocation *call, const char *format, ...) {
    char problem[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    const char *command = call->command->name;
    print_note(call, "%s (see %s%s%s --help)", problem, call->program->name,
               command != NULL ? " " : "", command != NULL ? command : "");
    return STATUS_BAD_INPUT;
}

ExitStatus out_of_memory(const Invocation *call) {
    print_note(call, OUT_OF_MEMORY);
    return STATUS_LIMIT;
}

bool option_int(const Invocation *call, int option, int low, int high, int *value) {
    const char *text = call->values[option];
    if (text != NULL && (!span_to_int(span_of(text), value) || *value < low || *value > high)) {
        usage_error(call, "--%s takes a whole number from %d to %d, not '%s'",
                    option_at(call->program, option)->name, low, high, text);
        return false;
    }
    return true;
}

bool option_seconds(const Invocation *call, int option, int *milliseconds) {
    enum { MAX_SECONDS = 1000000 };
    const char *text = call->values[option];
    if (text == NULL) {
        return true;
    }
    /* By hand, since strtod() follows the locale, and takes such words as "nan". */
    double value = 0;
    double place = 1000;
    const char *next = text;
    for (; *next >= '0' && *next <= '9'; next++) {
        value = 10 * value + place * (*next - '0');
    }
    for (next += *next == '.'; *next >= '0' && *next <= '9'; next++) {
        place /= 10;
        value += place * (*next - '0');
    }
    if (*next != '\0' || value < 1 || value > MAX_SECONDS * 1000.0) {
        usage_error(call, "--%s takes seconds from 0.001 to %d, such as 2 or 0.5, not '%s'",
                    option_at(call->program, option)->name, MAX_SECONDS, text);
        return false;
    }
    *milliseconds = (int)value;
    return true;
}

bool option_seed(const Invocation *call, int option, uint64_t *seed) {
    const char *text = call->values[option];
    *seed = clock_seed();
    if (text != NULL && !span_to_u64(span_of(text), seed)) {
        usage_error(call, "--seed takes a whole number from 0 to %" PRIu64 ", not '%s'", UINT64_MAX,
                    text);
        return false;
    }
    return true;
}

/* -1 if `text` is not among them. */
static int choice_index(Span choices, const char *text) {
    for (int index = 0; choices.length > 0; index++) {
        if (span_equals(span_take_field(&choices, "|"), text)) {
            return index;
        }
    }
    return -1;
}

bool option_choice(const Invocation *call, int option, Span choices, int *index) {
    const char *text = call->values[option];
    if (text != NULL && choice_index(choices, text) < 0) {
        usage_error(call, "--%s takes %.*s, not '%s'", option_at(call->program, option)->name,
                    SPAN_ARGS(choices), text);
        return false;
    }
    *index = text != NULL ? choice_index(choices, text) : *index;
    return true;
}

static void print_help(const Invocation *call) {
    printf("%s\nOptions:\n", call->command->usage);
    for (int index = 0; index < option_count(call->program); index++) {
        const Option *option = option_at(call->program, index);
        if (command_has(call, option)) {
            char spelling[64];
            snprintf(spelling, sizeof spelling, "--%s %s", option->name,
                     option->value != NULL ? option->value : "");
            printf("  %-19s %s\n", spelling, option->help);
        }
    }
    if (call->program->more_help != NULL) {
        call->program->more_help(command_index(call));
    }
    printf("\nExamples:\n%s\nThe manual: man %s\n", call->command->examples, call->program->name);
}

/* Besides -h there is one short option: -o, for --output. */
static int as_long_option(const Program *program, int found) {
    for (int index = 0; found == 'o' && index < program->option_count; index++) {
        if (strcmp(program->options[index].name, "output") == 0) {
            return FIRST_LONG + index;
        }
    }
    return found;
}

/* Deals with what getopt_long() has `found`. */
static bool take_argument(Invocation *call, int found, char **argv) {
    const Program *program = call->program;
    found = as_long_option(program, found);
    optopt = as_long_option(program, optopt);
    if (found == OPERAND) {
        call->operands[call->operand_count++] = optarg;
    } else if (found == FIRST_LONG + common_index(call, COMMON_COLOUR) && optarg == NULL) {
        const bool follows =
            argv[optind] != NULL && choice_index(span_of(COLOUR_CHOICES), argv[optind]) >= 0;
        call->values[found - FIRST_LONG] = follows ? argv[optind++] : "always";
    } else if (found == 'h' || found >= FIRST_LONG) {
        const int index = found == 'h' ? common_index(call, COMMON_HELP) : found - FIRST_LONG;
        call->values[index] = option_at(program, index)->value != NULL ? optarg : "";
    } else if (optopt >= FIRST_LONG) {
        usage_error(call, "--%s %s", option_at(program, optopt - FIRST_LONG)->name,
                    found == ':' ? "needs a value" : "takes no value");
        return false;
    } else {
        usage_error(call, "unknown or ambiguous option %s",
                    optopt != 0 ? (char[]){'-', (char)optopt, '\0'} : argv[optind - 1]);
        return false;
    }
    return true;
}

static bool parse_options(Invocation *call, int argc, char **argv) {
    const Program *program = call->program;
    struct option table[MAX_OPTIONS + 1] = {{0}};
    for (int index = 0; index < option_count(program); index++) {
        const Option *option = option_at(program, index);
        table[index] =
            (struct option){option->name, option->value != NULL ? required_argument : no_argument,
                            NULL, FIRST_LONG + index};
    }
    table[common_index(call, COMMON_COLOUR)].has_arg = optional_argument;
    /* The leading dash has operands returned in order, which POSIXLY_CORRECT cannot change. They
     * are gathered at the start of argv, which has been read by then. */
    call->operands = argv + 1;
    for (int found = 0; (found = getopt_long(argc, argv, "-:ho:", table, NULL)) != -1;) {
        if (!take_argument(call, found, argv)) {
            return false;
        }
    }
    while (optind < argc) {
        call->operands[call->operand_count++] = argv[optind++];
    }
    call->operands[call->operand_count] = NULL;
    return true;
}

/* The command called `word`, or else the first. */
static const Command *command_named(const Program *program, const char *word) {
    for (int index = 1; word != NULL && index < program->command_count; index++) {
        if (strcmp(word, program->commands[index].name) == 0) {
            return &program->commands[index];
        }
    }
    return program->commands;
}

static void choose_command(Invocation *call) {
    call->command = command_named(call->program, call->operands[0]);
    if (call->command->name != NULL) {
        call->operands++;
        call->operand_count--;
    }
}

static bool choose_style(Invocation *call) {
    int colour = COLOUR_AUTO;
    if (!option_choice(call, common_index(call, COMMON_COLOUR), span_of(COLOUR_CHOICES), &colour)) {
        return false;
    }
    const char *no_colour = getenv("NO_COLOR");
    const bool declined = colour == COLOUR_AUTO && no_colour != NULL && no_colour[0] != '\0';
    call->style.colour = declined ? COLOUR_NEVER : (ColourChoice)colour;
    call->style.ascii = call->values[common_index(call, COMMON_ASCII)] != NULL ||
                        strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    return true;
}

static ExitStatus dispatch(Invocation *call) {
    if (call->values[common_index(call, COMMON_HELP)] != NULL) {
        print_help(call);
        return STATUS_DONE;
    }
    if (call->values[common_index(call, COMMON_VERSION)] != NULL) {
        printf("%s %s\n", call->program->name, VERSION);
        return STATUS_DONE;
    }
    for (int index = 0; index < call->program->option_count; index++) {
        const Option *option = option_at(call->program, index);
        if (call->values[index] != NULL && !command_has(call, option)) {
            return usage_error(call, "--%s does not go with this command", option->name);
        }
    }
    return choose_style(call) ? call->command->run(call) : STATUS_BAD_INPUT;
}

int command_main(const Program *program, int argc, char **argv) {
    setlocale(LC_CTYPE, "");
    /* A file that is too large should be a failed write like any other, not the end. */
    signal(SIGXFSZ, SIG_IGN);
    /* The command is only a guess until the options are parsed, but it points to the right help. */
    Invocation call = {.program = program,
                       .command = command_named(program, argc > 1 ? argv[1] : NULL),
                       .bare = argc == 1};
    if (!parse_options(&call, argc, argv)) {
        return STATUS_BAD_INPUT;
    }
    choose_command(&call);
    const ExitStatus status = dispatch(&call);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_note(&call, "cannot write the output: %s", strerror(errno));
        return (int)status_worst(status, STATUS_BAD_INPUT);
    }
    return (int)status;
}
