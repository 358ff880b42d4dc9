#include "read/layout/reading.h"

void sudokuval_flush_layout(layout *reading) {
    sudokuval_flush_lines(&reading->lines, &reading->out);
}

void sudokuval_end_layout(layout *reading, size_t index) {
    sudokuval_flush_layout(reading);
    sudokuval_stop_reading(&reading->out, &reading->in, index);
    reading->mode = AT_END;
}

void sudokuval_pass_comment(layout *reading, const comment_style *style) {
    const sudokuval_place place = reading->in.place;
    if (!sudokuval_skip_comment(&reading->in, style)) {
        sudokuval_flush_layout(reading);
        sudokuval_stop_in_comment(&reading->out, &reading->in, place, style);
        reading->mode = AT_END;
    }
}
