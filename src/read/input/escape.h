/* Escapes of strings, markup, links and terminals: \n, \u0031, &#10;, %2C and colours. */
#pragma once

#include "base/utf8.h"
#include "read/input/span.h"

enum {
    ESC = 0x1B,

    /* What some text may stand for, besides a character: */
    NO_ESCAPE = 0x110000,
    NO_CHARACTER
};

static inline bool starts_escape(char c) {
    return c == '\\' || c == '&' || c == '%' || c == ESC;
}

/* The first character of UTF-8, of which a link may escape each byte: %EF%BC%91. */
utf8_character sudokuval_read_character(span text);

/* What `escape` stands for, if it is just one. `before` is the line up to it. */
uint32_t sudokuval_read_escape(span before, span escape);
