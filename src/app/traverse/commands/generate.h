/* traverse generate */
#ifndef APP_TRAVERSE_COMMANDS_GENERATE_H
#define APP_TRAVERSE_COMMANDS_GENERATE_H

#include "app/invocation.h"

ExitStatus run_generate(const Invocation *call);

#endif
