#include "cli/style.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

/* "" if it is unset. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

/* From the locale's name: setlocale() would load files and slow every start. */
static bool locale_is_utf8(void) {
    const char *locale = variable("LC_ALL");
    locale = *locale ? locale : variable("LC_CTYPE");
    locale = *locale ? locale : variable("LANG");
    const char *dot = strchr(locale, '.');
    const char *charset = dot ? dot + 1 : locale;
    return strncasecmp(charset, "UTF-8", 5) == 0 || strncasecmp(charset, "utf8", 4) == 0;
}

style style_of(stream target, when color) {
    const bool terminal = isatty((int)target);
    const bool suits = terminal && strcmp(variable("TERM"), "dumb") != 0 && !*variable("NO_COLOR");
    return (style){.target = target,
                   .terminal = terminal,
                   .color = color == WHEN_AUTO ? suits : color == WHEN_ALWAYS,
                   .unicode = locale_is_utf8()};
}

void set_tone(console *out, const style *look, tone next) {
    /* Only the terminal's own palette, so that its theme keeps them legible on dark and light. */
    static const char *const sequences[] = {
        [TONE_PLAIN] = "\033[0m",       [TONE_PLACE] = "\033[1m",      [TONE_GOOD] = "\033[1;32m",
        [TONE_BAD] = "\033[1;31m",      [TONE_WARNING] = "\033[1;35m", [TONE_FAINT] = "\033[2m",
        [TONE_MARKED] = "\033[1;7;31m",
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
