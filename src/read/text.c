/* Lines that are not boards. Each waits for the next record, which decides what it was:
 *
 * - Words, a count or a date above the first board or above a grid are a title.
 * - Other words get a warning.
 * - Any other line without a word may be what is left of a board, so it is damage.
 * - Nine lines that each hold a row among words are no title, so they get a warning too.
 *
 * In strict reading, titles and warnings are errors. */
#include "read/text.h"

#include "read/reader.h"
#include "read/refuse.h"

enum {
    TITLE_NUMBERS = 3 /* more lines of numbers than this are data */
};

const text_line *sudokuval_waiting_text(const sudokuval_reader *reader, size_t index) {
    return &reader->text.lines[(reader->text.first + index) % TEXT_LIMIT];
}

static const text_line *take_oldest(sudokuval_reader *reader) {
    const text_line *oldest = sudokuval_waiting_text(reader, 0);
    reader->text.first = (reader->text.first + 1) % TEXT_LIMIT;
    reader->text.count--;
    return oldest;
}

static bool may_be_title(const text_state *waiting, text_kind kind) {
    return kind == TEXT_WORDS || (kind == TEXT_LABELLED && waiting->labelled < 9) ||
           (kind == TEXT_NUMBER && waiting->numbers <= TITLE_NUMBERS);
}

static void settle_oldest(sudokuval_reader *reader, bool words_are_title, bool number_is_title) {
    const text_line *text = take_oldest(reader);
    const bool title = may_be_title(&reader->text, text->kind) &&
                       (text->kind == TEXT_NUMBER ? number_is_title : words_are_title);

    if (text->kind == TEXT_SCRAP || (text->kind == TEXT_NUMBER && !title)) {
        sudokuval_refuse_scrap(sudokuval_enqueue(reader, SUDOKUVAL_DAMAGED), text->place,
                               &text->excerpt, text->width);
    } else if (reader->strict || !title) {
        entry *stray =
            sudokuval_enqueue(reader, reader->strict ? SUDOKUVAL_ERROR : SUDOKUVAL_WARNING);
        if (text->kind == TEXT_RECORD) {
            sudokuval_fault(stray, text->place, "stray-text", "these brackets hold no 9x9 board");
        } else {
            sudokuval_fault(stray, text->place, "stray-text",
                            "'%s' is not a board; if it is a note, start the line with #",
                            text->excerpt.text);
        }
    }
}

void sudokuval_hold_text(sudokuval_reader *reader, const text_line *text) {
    text_state *waiting = &reader->text;
    if (waiting->count == TEXT_LIMIT) {
        settle_oldest(reader, reader->boards == 0, reader->boards == 0);
    }
    waiting->lines[(waiting->first + waiting->count++) % TEXT_LIMIT] = *text;
    waiting->numbers += text->kind == TEXT_NUMBER;
    waiting->labelled += text->kind == TEXT_LABELLED;
    waiting->seen++;
}

/* Settles all but the last `spared` lines. */
static void settle(sudokuval_reader *reader, text_position position, size_t spared) {
    const bool titles = position == ABOVE_GRID || reader->boards == 0;
    while (reader->text.count > spared) {
        settle_oldest(reader, titles, titles && position != ABOVE_NOTHING);
    }
    reader->text.numbers = reader->text.labelled = 0;
}

void sudokuval_settle_text(sudokuval_reader *reader, text_position position) {
    settle(reader, position, 0);
}

void sudokuval_settle_header(sudokuval_reader *reader, size_t index) {
    settle(reader, ABOVE_BOARD, reader->text.count - index);
    const uint64_t header_line = take_oldest(reader)->place.line;
    while (reader->text.count > 0) {
        const text_line *row = take_oldest(reader);
        sudokuval_fault(sudokuval_enqueue(reader, SUDOKUVAL_DAMAGED), row->place, "missing-board",
                        "row '%s' has no board, under the table's header on line %" PRIu64,
                        row->excerpt.text, header_line);
    }
}
