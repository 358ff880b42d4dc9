#include "cli/progress.h"

#include <inttypes.h>

#include "cli/console.h"
#include "cli/platform.h"

enum {
    DELAY_MS = 1000,  /* a shorter run needs no sign of life */
    INTERVAL_MS = 200 /* slow enough to read */
};

progress start_progress(bool enabled) {
    const uint64_t now = enabled ? now_ms() : 0;
    return (progress){.enabled = enabled, .start_ms = now, .due_ms = now + DELAY_MS};
}

void show_progress(progress *meter, uint64_t bytes_read, uint64_t size) {
    const uint64_t now = meter->enabled ? now_ms() : 0;
    if (now < meter->due_ms) {
        return;
    }
    meter->due_ms = now + INTERVAL_MS;

    char share[32] = "";
    if (size > 0 && bytes_read <= size) {
        snprintf(share, sizeof share, ", %" PRIu64 "%%", 100 * bytes_read / size);
    }
    char status[96];
    snprintf(status, sizeof status, "%" PRIu64 " boards, %" PRIu64 "/s%s", meter->boards,
             1000 * meter->boards / (now - meter->start_ms), share);
    show_status(status);
}
