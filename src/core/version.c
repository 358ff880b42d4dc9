#include "sudokuval.h"

const char *sudokuval_version(void) {
    return SUDOKUVAL_VERSION;
}
