/* Parses either program's arguments. The same tables give the parsing and the help. */
#ifndef APP_COMMAND_LINE_H
#define APP_COMMAND_LINE_H

#include "app/invocation.h"

/* All of a main(): parses the arguments, runs the command, and checks that its output arrived. */
int command_main(const Program *program, int argc, char **argv);

#endif
