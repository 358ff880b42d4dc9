#include "cli/style.h"

#include "cli/platform.h"

style style_of(stream target, when color) {
    const bool terminal = is_terminal((int)target);
    const bool suits = terminal && shows_color((int)target);
    return (style){.target = target,
                   .terminal = terminal,
                   .color = color == WHEN_AUTO ? suits : color == WHEN_ALWAYS,
                   .unicode = shows_unicode((int)target)};
}

void set_tone(console *out, const style *look, tone next) {
    /* Only the terminal's own palette, so that its theme keeps them legible on dark and light. */
    static const char *const sequences[] = {
        [TONE_PLAIN] = "\033[0m",        [TONE_PLACE] = "\033[1m",
        [TONE_GOOD] = "\033[1;32m",      [TONE_BAD] = "\033[1;31m",
        [TONE_WARNING] = "\033[1;35m",   [TONE_FAINT] = "\033[2m",
        [TONE_MARKED] = "\033[1;7;31m",  [TONE_NOTE] = "\033[1;36m",
        [TONE_SUSPECT] = "\033[1;7;36m",
    };
    if (look->color) {
        put(out, sequences[next]);
    }
}

void put_toned(console *out, const style *look, tone used, const char *text) {
    set_tone(out, look, used);
    put(out, text);
    set_tone(out, look, TONE_PLAIN);
}
