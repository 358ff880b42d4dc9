#include "read/scan/run.h"

void sudokuval_extend_run(cell_run *run, const folded_line *line, token next) {
    if (!RESERVE(run->characters, next.size, run->memory) ||
        !RESERVE(run->tokens, 1, run->memory)) {
        return;
    }
    if (run->tokens.count == 0) {
        run->first_line = line->start.line;
    }

    run_token *added = &run->tokens.at[run->tokens.count++];
    *added = (run_token){
        .separator = next.sign, next.number, run->characters.count, next.offset, next.size};
    read_cell(line, next.offset, &added->whole);
    added->whole.mark = next.mark;
    if (next.size > 1) {
        memcpy(added->whole.shown, line->text.at + next.offset,
               smaller(next.size, sizeof added->whole.shown));
    }

    for (size_t i = 0; i < next.size; i++) {
        read_cell(line, next.offset + i, &run->characters.at[run->characters.count++]);
    }
}

void sudokuval_restart_run(cell_run *run, run_start start) {
    run->start = start;
    run->is_continued = false;
    run->first_line = 0;
    run->tokens.count = 0;
    run->characters.count = 0;
}

static bool is_between_cells(token text, char c) {
    if (text.kind == TOKEN_LONG) {
        return c == '+' && text.has_pluses;
    }
    return c == ' ' || c == '|';
}

static cell_group group_of_size(size_t cells) {
    if (cells == 1) {
        return GROUP_CELL;
    }
    if (cells == 3) {
        return GROUP_BOX;
    }
    return cells <= 9 ? GROUP_ROW : GROUP_ALL;
}

candidate sudokuval_read_characters(cell_run *run, const folded_line *line, token text) {
    if (!RESERVE(run->cells, text.size, run->memory)) {
        return (candidate){0};
    }
    const span cells = head_of(line->text, text.offset + text.size);
    size_t count = 0;
    for (size_t i = text.offset; i < cells.size; i++) {
        if (is_between_cells(text, cells.at[i])) {
            continue;
        }
        raw_cell *cell = &run->cells.at[count++];
        read_cell(line, i, cell);
        if (cell->mark != MARK_BAD) {
            continue;
        }

        const size_t notes = sudokuval_size_of_notes(span_from(cells, i));
        if (notes > 0) {
            cell->mark = MARK_PENCIL;
            memcpy(cell->shown, cells.at + i, smaller(notes, sizeof cell->shown));
            i += notes - 1;
        }
    }
    return (candidate){run->cells.at, count, .group = group_of_size(count), .is_regular = true,
                       .packed_in = text.number};
}
