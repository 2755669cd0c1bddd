#include "app/command_line.h"

#include <errno.h>
#include <getopt.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/option_value.h"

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
    if (!named_choice(call, "color", call->values[common_index(call, COMMON_COLOUR)],
                      span_of(COLOUR_CHOICES), &colour)) {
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
