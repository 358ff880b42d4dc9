#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/options.h"

/* Checks and reports every input. */
exit_code run(const settings *chosen, console *out);

#endif
