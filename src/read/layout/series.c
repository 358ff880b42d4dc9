/* Lines with two readings: as they are written, and as the row inside a label or a statement. They
 * wait here, ahead of the grid, until it is clear which holds.
 *
 * - Nine such rows in a series are a grid, and five are a damaged one. Fewer go on as written.
 * - Labels must count up from 0, 1 or A.
 * - A line of labels heads the columns of the grid below. If it could be a row too and the rows
 *   have no labels, it goes on as one, and grid.c decides. */
#include "read/layout/series.h"

#include <assert.h>

void sudokuval_begin_series(series_state *series) {
    memset(series, 0, offsetof(series_state, header));
}

static bool is_sound_as_written(const classified_line *line_read) {
    return line_read->kind == LINE_ROW && row_is_sound(&line_read->row);
}

line_context sudokuval_context_of(const series_state *series, const grid_state *grid) {
    const bool may_be_first_row = series->has_header && is_sound_as_written(&series->header.line);
    return (line_context){.in_grid = sudokuval_inside_grid(grid) || may_be_first_row,
                          .in_series = series->count > 0};
}

static void pass_on(const classified_line *next, grid_state *grid, events *out) {
    if (next->kind == LINE_ROW) {
        sudokuval_add_row(grid, &next->row, out);
        return;
    }
    sudokuval_close_grid(grid, ROWS_BEFORE_TEXT, out);
    sudokuval_add_event(out, EVENT_LINE, next->text.place)->line = next->text;
}

static void pass_on_held(const held_line *held, grid_state *grid, events *out) {
    pass_on(&held->line, grid, out);
    if (held->before_blank) {
        sudokuval_add_blank_line(grid, out);
    }
}

static void pass_on_header(series_state *series, grid_state *grid, events *out) {
    if (series->has_header) {
        series->has_header = false;
        pass_on_held(&series->header, grid, out);
    }
}

/* The row that a joined line stands for. After an opening quote, that may be the line itself. */
static const grid_row *row_of(const classified_line *joined) {
    return joined->inner.kind == WRAPPED_NOT ? &joined->row : &joined->inner.row;
}

/* Rows that carry on a statement have no words before them, so a row that has starts the next. */
static bool starts_another(const series_state *series, const classified_line *next) {
    const inner_row *inner = &next->inner;
    const inner_row *last = &series->held[series->count - 1].line.inner;
    if (inner->kind == WRAPPED_IN_LABEL) {
        return starts_series(inner->name) && !is_sound_as_written(next);
    }
    if (series->held[0].line.inner.kind == WRAPPED_IN_LABEL) {
        const held_line *above = &series->held[series->count - 1];
        return inner->kind != WRAPPED_NOT && (above->before_blank || !above->joined);
    }
    return inner->kind == WRAPPED_AT_START || (inner->kind != WRAPPED_NOT && inner->after_words &&
                                               last->kind != WRAPPED_NOT && !last->after_words);
}

static bool joins(const series_state *series, const classified_line *next) {
    const inner_row *first = &series->held[0].line.inner;
    if (first->kind != WRAPPED_IN_LABEL) {
        return next->inner.kind == WRAPPED_NOT
                   ? first->kind == WRAPPED_AT_START && is_sound_as_written(next)
                   : next->inner.kind != WRAPPED_IN_LABEL && !starts_another(series, next);
    }
    const label name = next->inner.name;
    if (next->inner.kind != WRAPPED_IN_LABEL || name.style != first->name.style) {
        return false;
    }
    if (is_sound_as_written(next)) {
        return name.index == first->name.index + series->count;
    }
    return name.index > first->name.index;
}

static bool starts(const classified_line *next) {
    const inner_row *inner = &next->inner;
    if (is_sound_as_written(next)) {
        return inner->kind == WRAPPED_IN_LABEL && starts_series(inner->name);
    }
    return inner->kind != WRAPPED_NOT && inner->kind != WRAPPED_AT_END;
}

/* Whether a line that does not join may be a damaged row of the series. */
static bool may_interrupt(const series_state *series, const classified_line *next) {
    const classified_line *first = &series->held[0].line;
    /* A plain row, or a list of the digits, is too little to go by. */
    const bool is_doubtful = series->rows == 1 && (is_sound_as_written(first) ||
                                                   first->inner.row.kind == ROW_LIKE_LABELS);
    return series->count - series->rows < LONGEST_INTERRUPTION && !is_doubtful &&
           !starts_another(series, next) && !next->is_labels;
}

/* Rows that each end in a separator, and whose first cells happen to count up, have no labels. */
static bool is_plain_grid(const series_state *series) {
    bool all_sound = !series->has_header;
    for (size_t i = 0; i < series->count; i++) {
        all_sound = all_sound && is_sound_as_written(&series->held[i].line);
    }
    return all_sound;
}

static void check_labels(found_board *into, const series_state *series, size_t height) {
    const inner_row *first = &series->held[0].line.inner;
    for (size_t i = 0; i < height && first->kind == WRAPPED_IN_LABEL; i++) {
        const inner_row *inner = &series->held[i].line.inner;
        if (!starts_series(first->name) || inner->name.index != first->name.index + i) {
            sudokuval_fault(into, inner->row.place, "row-count",
                            "this row's label does not count up from 0, 1 or A, so a row may be "
                            "missing");
        }
    }
}

static sudokuval_place place_of_line(const classified_line *line_read) {
    return line_read->kind == LINE_ROW ? line_read->row.place : line_read->text.place;
}

/* Returns how many of the held lines it used. */
static size_t emit_grid(const series_state *series, events *out) {
    size_t height = series->count;
    /* Lines after the last row are part of the grid only if they make it nine. */
    while (!series->held[height - 1].joined && series->rows + series->damaged < 9) {
        height--;
    }
    grid_row rows[SERIES_LIMIT] = {0};
    const classified_line *odd = NULL;
    for (size_t i = height; i-- > 0;) {
        const held_line *held = &series->held[i];
        odd = held->joined ? odd : &held->line;
        rows[i] = *row_of(held->joined ? &held->line : &series->held[0].line);
    }

    found_board *board = sudokuval_add_grid(rows, height, out);
    if (odd) {
        sudokuval_fault(board, place_of_line(odd), "cell-count",
                        "this line is not a row of 9 cells like those around it");
    }
    if (!odd && height == 9) {
        check_labels(board, series, height);
    }
    sudokuval_judge_rows(board, rows, height, ROWS_ALONE);
    return height;
}

void sudokuval_close_series(series_state *series, grid_state *grid, events *out) {
    size_t used = 0;
    if (series->rows >= NEAR_ROWS && !is_plain_grid(series)) {
        sudokuval_close_grid(grid, ROWS_ALONE, out);
        used = emit_grid(series, out);
        series->has_header = false;
    }
    pass_on_header(series, grid, out);
    for (size_t i = used; i < series->count; i++) {
        pass_on_held(&series->held[i], grid, out);
    }
    series->count = series->rows = series->damaged = 0;
}

static void hold(series_state *series, const classified_line *next, bool joined) {
    assert(series->count < SERIES_LIMIT);
    series->held[series->count++] = (held_line){.line = *next, .joined = joined};
    series->rows += joined;
    series->damaged +=
        !joined && (next->kind == LINE_ROW ||
                    count_of(span_of_snippet(&next->text.start), CELL) >= NARROWEST_ROW);
}

/* Returns whether the line has been dealt with. */
static bool continue_series(series_state *series, const classified_line *next, grid_state *grid,
                            events *out) {
    const bool joined = joins(series, next);
    const bool held = joined || may_interrupt(series, next);
    if (held) {
        hold(series, next, joined);
    }
    if (!held || series->rows + series->damaged == 9) {
        sudokuval_close_series(series, grid, out);
    }
    return held;
}

void sudokuval_add_line(series_state *series, const classified_line *next, grid_state *grid,
                        events *out) {
    if (series->count > 0 && continue_series(series, next, grid, out)) {
        return;
    }
    const bool may_start = !sudokuval_inside_grid(grid) ||
                           (sudokuval_starts_run(grid) && needs_series(next->inner.kind));
    if (may_start && starts(next)) {
        hold(series, next, true);
        return;
    }

    if (series->has_header && next->kind == LINE_ROW &&
        !is_sound_as_written(&series->header.line)) {
        series->has_header = false;
    }
    pass_on_header(series, grid, out);
    if (next->is_labels && !sudokuval_inside_grid(grid)) {
        series->header = (held_line){.line = *next};
        series->has_header = true;
    } else {
        pass_on(next, grid, out);
    }
}

void sudokuval_add_gap(series_state *series, grid_state *grid, events *out) {
    if (series->count > 0) {
        series->held[series->count - 1].before_blank = true;
    } else if (series->has_header) {
        series->header.before_blank = true;
    } else {
        sudokuval_add_blank_line(grid, out);
    }
}
