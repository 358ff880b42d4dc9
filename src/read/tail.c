#include "read/tail.h"

#include "read/board/classify.h"

enum {
    PROSE_STRETCH = 64 /* bytes: longer than a row's label or the usual note */
};

excerpt sudokuval_tail_of(const excerpt *whole, size_t size) {
    for (size += PROSE_STRETCH; size < length_of(whole->bytes) / 2; size += PROSE_STRETCH) {
        const span stretch = {whole->bytes.end - size, whole->bytes.end - size + PROSE_STRETCH};
        const span words = {find(stretch, SPACE), stretch.end};
        if (!holds(stretch, QUOTE | OPENER | CLOSER) && sudokuval_is_plain_prose(words)) {
            return sudokuval_excerpt_from(whole, words.start);
        }
    }
    return *whole;
}
