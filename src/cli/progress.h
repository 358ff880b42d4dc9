/* One line on a terminal that shows how a long run is getting on. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool enabled;
    uint64_t start_ms;
    uint64_t due_ms;
    uint64_t boards; /* of all inputs so far */
} progress;

progress start_progress(bool enabled);

/* Redraws the line if that is due. `size` is that of the current input, or 0 if it is unknown. */
void show_progress(progress *meter, uint64_t bytes_read, uint64_t size);
