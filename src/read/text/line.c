#include "read/text/line.h"

line sudokuval_make_line(span bytes, classes present, sudokuval_place place, char *folded) {
    span text = bytes;
    if (present & UNFOLDED) {
        size_t length = 0;
        for (span rest = bytes; !is_empty(rest);) {
            const character next = in_class(*rest.start, UNFOLDED)
                                       ? sudokuval_decode(rest.start, length_of(rest))
                                       : (character){.size = 1, .folded = *rest.start};
            folded[length++] = next.folded;
            rest.start += next.size;
        }
        text = (span){folded, folded + length};
        present = classes_in(text);
    }
    return (line){trimmed(text, SPACE), present, text.start, place, bytes};
}

line sudokuval_part_of(const line *whole, span part) {
    line result = *whole;
    result.text = trimmed(part, SPACE);
    result.present = classes_in(result.text);
    return result;
}

snippet sudokuval_snip_bytes(span bytes) {
    snippet kept;
    kept.size =
        (uint8_t)(length_of(bytes) < sizeof kept.bytes ? length_of(bytes) : sizeof kept.bytes);
    memcpy(kept.bytes, bytes.start, kept.size);
    return kept;
}

static const char *after_characters(span bytes, size_t count) {
    for (; count > 0; count--) {
        bytes.start += sudokuval_decode(bytes.start, length_of(bytes)).size;
    }
    return bytes.start;
}

snippet sudokuval_snip(const line *from, span part) {
    if (from->origin == from->bytes.start) {
        return sudokuval_snip_bytes(part);
    }
    const size_t most = sizeof(snippet);
    span bytes = from->bytes;
    bytes.start = after_characters(bytes, (size_t)(part.start - from->origin));
    bytes.end = after_characters(bytes, length_of(part) < most ? length_of(part) : most);
    return sudokuval_snip_bytes(bytes);
}

quotation sudokuval_quote(const snippet *kept) {
    quotation result;
    const size_t room = sizeof result.text - sizeof "..." - LONGEST_UTF8;
    size_t size = 0;
    span rest = span_of_snippet(kept);
    while (!is_empty(rest) && size <= room) {
        const character next = sudokuval_decode(rest.start, length_of(rest));
        const bool control = next.code < ' ' || (next.code >= 0x7F && next.code < 0xA0);
        const uint32_t stand_in = next.code == '\t' ? ' ' : REPLACEMENT_CHARACTER;
        size += sudokuval_encode(control ? stand_in : next.code, result.text + size);
        rest.start += next.size;
    }
    const char *tail = is_empty(rest) ? "" : "...";
    memcpy(result.text + size, tail, strlen(tail) + 1);
    return result;
}
