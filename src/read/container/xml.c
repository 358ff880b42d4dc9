#include "read/container/xml.h"

#include <stdio.h>

/* The line from its first opening tag on. */
static span find_tag(span line) {
    while (line.size > 0 && (line.at[0] != '<' || !is_letter(char_at(line, 1)))) {
        line = span_from(line, 1);
    }
    return line;
}

/* Notes how the root element ends, and returns whether it is empty: <root/>. */
static bool open_root(xml_state *xml, span tag) {
    const int size = (int)strcspn(tag.at + 1, " \t\r\n/>");
    snprintf(xml->end_tag, sizeof xml->end_tag, "</%.*s", size, tag.at + 1);
    return char_before(tag, find_text(tag, ">")) == '/';
}

static bool ends_document(xml_state *xml, span line) {
    if (!*xml->end_tag) {
        const span root = find_tag(line);
        if (root.size == 0) {
            return false;
        }
        if (open_root(xml, root)) {
            return true;
        }
    }
    return holds(span_from(line, find_text(line, xml->end_tag)), ">");
}

bool sudokuval_follow_xml(xml_state *xml, workspace *work, span line, bool has_board) {
    const sudokuval_place place = work->in.place;
    const bool has_game = starts_with(line, "<") && holds(line, "<game ");
    if (has_game && !has_board && holds(line, "data=")) {
        sudokuval_add_trouble(&work->found, FOUND_LOSS, TROUBLE_MISSING_BOARD, place,
                              "this game has no board");
    }

    if (starts_with(line, "<opensudoku") || (starts_with(line, "<?xml") && place.line == 1)) {
        xml->first_line = place.line;
        xml->end_tag[0] = '\0';
    }
    if (xml->first_line == 0) {
        return has_game;
    }

    if (ends_document(xml, line)) {
        xml->first_line = 0;
    }
    return true;
}

void sudokuval_report_open_xml(const xml_state *xml, findings *found) {
    const sudokuval_place start = {xml->first_line, 1};
    sudokuval_add_trouble(found, FOUND_ERROR, TROUBLE_BROKEN_MARKUP, start,
                          "the XML that starts here has no %s>; it may be cut short", xml->end_tag);
}
