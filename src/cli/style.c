#include "cli/style.h"

#include <stdlib.h>

#include "cli/platform.h"

style style_of(FILE *stream, when color) {
    const int fd = fileno(stream);
    const char *no_color = getenv("NO_COLOR");
    const bool terminal = is_terminal(fd);
    const bool suits = terminal && shows_color(fd) && !(no_color && *no_color);
    return (style){.stream = stream,
                   .terminal = terminal,
                   .color = color == WHEN_AUTO ? suits : color == WHEN_ALWAYS,
                   .unicode = shows_unicode(fd)};
}

void set_tone(const style *look, tone next) {
    /* Only the terminal's own palette, so that its theme keeps them legible on dark and light. */
    static const char *const sequences[] = {
        [TONE_PLAIN] = "\033[0m",        [TONE_PLACE] = "\033[1m",
        [TONE_GOOD] = "\033[1;32m",      [TONE_BAD] = "\033[1;31m",
        [TONE_WARNING] = "\033[1;35m",   [TONE_FAINT] = "\033[2m",
        [TONE_MARKED] = "\033[1;7;31m",  [TONE_NOTE] = "\033[1;36m",
        [TONE_SUSPECT] = "\033[1;7;36m",
    };
    if (look->color) {
        fputs(sequences[next], look->stream);
    }
}

void put_toned(const style *look, tone used, const char *text) {
    set_tone(look, used);
    fputs(text, look->stream);
    set_tone(look, TONE_PLAIN);
}
