/* What a stream can show, and the colours. */
#ifndef CLI_STYLE_H
#define CLI_STYLE_H

#include "cli/options.h"

typedef struct {
    stream target;
    bool terminal;
    bool color;
    bool unicode;
} style;

typedef enum {
    TONE_PLAIN,
    TONE_PLACE,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    TONE_FAINT,
    TONE_MARKED,
    TONE_NOTE,
    TONE_SUSPECT
} tone;

style style_of(stream target, when color);

/* Text takes this tone until TONE_PLAIN. */
void set_tone(console *out, const style *look, tone next);

void put_toned(console *out, const style *look, tone used, const char *text);

#endif
