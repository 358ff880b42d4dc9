#include "cli/options.h"
#include "cli/platform.h"
#include "cli/run.h"

int main(int argc, char **argv) {
    static console out;
    settings chosen;
    exit_code status = EXIT_VALID;

    argv = start_platform(&argc, argv);
    const parse_result parsed = parse_options(argc, argv, &out, &chosen);
    if (parsed == PARSED_RUN) {
        status = run(&chosen, &out);
    } else if (parsed == PARSED_BAD) {
        status = EXIT_TROUBLE;
    }
    close_console(&out);
    return (int)status;
}
