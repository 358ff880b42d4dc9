/* What a stream can show, and the colours. */
#pragma once

#include "cli/console.h"
#include "cli/options.h"

typedef struct {
    FILE *stream;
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

style style_of(FILE *stream, when color);

/* Text takes this tone until TONE_PLAIN. */
void set_tone(const style *look, tone next);

void put_toned(const style *look, tone used, const char *text);
