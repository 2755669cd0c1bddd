/* Runs the SAT engine in a child process. CaDiCaL takes what memory it likes and aborts without it,
 * so only the system can hold it to a limit; and a process can be stopped at any moment. */
#ifndef PLATFORM_SAT_SAT_PROCESS_H
#define PLATFORM_SAT_SAT_PROCESS_H

#include "core/rushhour/solve/solver.h"

/* For SolverOptions. NULL in a build without CaDiCaL. */
SatRunner *sat_process_runner(void);

#endif
