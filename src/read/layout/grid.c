/* Which rows make a grid. They wait here until that is certain.
 *
 * - Blank lines cut rows into runs. Runs join while they total at most nine rows, so that a short
 *   grid never borrows from its neighbour. A longer run is taken nine rows at a time.
 * - A damaged row keeps its place, and spoils only its own grid.
 * - A row of only separators may be padding, as may an empty row of bars at the very top, which
 *   is how Markdown writes a table without a header. board/padding.c decides.
 * - A first row that counts up may head the columns, which only the end of its run shows. */
#include "read/layout/grid.h"

enum {
    MARKDOWN_BARS = 10, /* one on each side of each cell */
    HEADED_ROWS = 10
};

void sudokuval_begin_grids(grid_state *grid, bool is_piece) {
    memset(grid, 0, offsetof(grid_state, rows));
    grid->in_piece = is_piece;
}

found_board *sudokuval_add_grid(const grid_row *rows, size_t height, events *out) {
    found_board *board = sudokuval_add_record(out, rows[0].place,
                                              height == 1 ? FORM_LINE : FORM_GRID, rows[0].bytes);
    sudokuval_begin_grid(board, rows, height);
    out->last_board_line = rows[height - 1].place.line;
    return board;
}

static void fault_padding(found_board *into) {
    sudokuval_fault(into, into->place, "ambiguous-grid",
                    "cannot tell which empty rows here belong to a grid and which are padding; "
                    "delete the padding, or write 0 for empty cells");
}

static void warn_of_header(const grid_row *header, events *out) {
    sudokuval_fault(sudokuval_add_trouble(out, EVENT_WARNING, header->place), header->place,
                    "ambiguous-grid",
                    "this table has nine rows only if its empty header is one, so a row may be "
                    "missing; if none is, add an empty header above it");
}

static void emit_grid(grid_state *grid, placement found, row_neighbour next, events *out) {
    const grid_row *rows = grid->rows + found.padding;
    if (found.height < 9 && grid->past.after_damage) {
        return; /* these are the rows too many of that grid */
    }
    found_board *board = sudokuval_add_grid(rows, found.height, out);
    if (found.ambiguous) {
        fault_padding(board);
    }
    sudokuval_judge_rows(board, rows, found.height, grid->past.grids > 0 ? ROWS_AFTER_GRID : next);
    grid->past.after_damage = board->trouble && board->size >= NEAR_CELLS && found.height == 9;
    if (grid->past.markdown_header && found.padding == 0 && !board->trouble) {
        warn_of_header(rows, out);
    }
}

static void drop_rows(grid_state *grid, size_t count) {
    row_block *block = &grid->block;
    block->count -= count;
    block->optional = block->count ? block->optional >> count : 0;
    block->after_comment = block->count ? block->after_comment >> count : 0;
    memmove(grid->rows, grid->rows + count, block->count * sizeof *grid->rows);
    grid->past.markdown_header = false;
}

/* Padding is in doubt if it could be empty boards, or if rows above were taken to have none. */
static void end_padding(row_history *past, bool alone, events *out) {
    if (past->padding > 0 &&
        (past->assumed_no_padding || past->padding % 9 == 0 || (alone && past->padding > 9))) {
        found_board *board = sudokuval_add_record(out, past->padding_place, FORM_GRID, (extent){0});
        board->size = 0;
        fault_padding(board);
    }
    past->padding = 0;
}

/* A bit for each of the first `count` rows. */
static uint64_t first_rows(size_t count) {
    return count > 0 ? UINT64_MAX >> (GRID_WINDOW - count) : 0;
}

/* Takes the first grid, or some padding, off the front of `block`. Returns how many rows it used.
 */
static size_t take_grid(grid_state *grid, row_block block, row_neighbour next, events *out) {
    row_history *past = &grid->past;
    block.optional &= first_rows(block.count);
    placement found = sudokuval_place_grid(&block);
    if (found.padding == 9 && block.count == 9 && past->grids + past->padding == 0 &&
        grid->rows[0].width == 9) {
        found = (placement){.height = 9}; /* nine empty rows on their own: the empty board */
    }

    for (size_t row = 0; row < found.padding; row++) {
        if (grid->rows[row].width == 9 && past->padding++ == 0) {
            past->padding_place = grid->rows[row].place;
        }
    }
    if (found.height > 0) {
        grid->block.padded |= past->grids > 0 && past->padding > 0;
        end_padding(past, false, out);
        past->assumed_no_padding |= found.assumed;
        emit_grid(grid, found, next, out);
        past->grids++;
    }
    drop_rows(grid, found.padding + found.height);
    return found.padding + found.height;
}

/* A bit for each waiting row that cannot be padding. */
static uint64_t solid_rows(const row_block *block) {
    return ~block->optional & first_rows(block->count);
}

/* These need a row in the mask. */
static size_t first_row_in(uint64_t rows) {
    return (size_t)__builtin_ctzll(rows);
}

static size_t last_row_in(uint64_t rows) {
    return GRID_WINDOW - 1 - (size_t)__builtin_clzll(rows);
}

/* Some rows must be waiting. */
static bool starts_with_labels(const grid_state *grid) {
    return grid->past.grids == 0 && grid->rows[0].kind == ROW_LIKE_LABELS;
}

/* Returns how many of the first `count` rows it took. Programs write 0 to 8, which no board has. */
static size_t take_header(grid_state *grid, size_t count, events *out) {
    const size_t unpadded = last_row_in(solid_rows(&grid->block) & first_rows(count)) + 1;
    const size_t height = count % 9 == 1 ? count : unpadded;
    if (height < HEADED_ROWS || height % 9 != 1) {
        return 0;
    }
    if (height == HEADED_ROWS && grid->rows[0].symbols[0] == '0') {
        drop_rows(grid, 1);
        return 1;
    }
    sudokuval_fault(sudokuval_add_grid(grid->rows, height, out), grid->rows[0].place, "row-count",
                    "grid has %zu rows, expected 9; the first may be a header or a row: delete "
                    "it, or label the rows too",
                    height);
    drop_rows(grid, height);
    return height;
}

static void take_count(grid_state *grid, events *out) {
    const grid_row *row = &grid->rows[0];
    sudokuval_add_event(out, EVENT_LINE, row->place)->line =
        (text_line){.kind = TEXT_NUMBER,
                    .place = row->place,
                    .bytes = row->bytes,
                    .width = row->width,
                    .start = sudokuval_snip_bytes((span){row->symbols, row->symbols + row->width})};
    drop_rows(grid, 1);
}

static void close_rows(grid_state *grid, size_t count, row_neighbour next, events *out) {
    if (count == 1 && grid->past.grids == 0 && grid->rows[0].kind == ROW_LIKE_COUNT) {
        take_count(grid, out);
        count = 0;
    } else if (count > 0 && starts_with_labels(grid)) {
        count -= take_header(grid, count, out);
    }
    while (count > 0) {
        row_block block = grid->block;
        block.count = count;
        block.closed = true;
        count -= take_grid(grid, block, next, out);
    }
    end_padding(&grid->past, grid->past.grids == 0, out);
    grid->past = (row_history){0};
    grid->earlier_runs = 0;
    grid->block.padded = false;
}

void sudokuval_close_grid(grid_state *grid, row_neighbour next, events *out) {
    if (grid->block.count + grid->past.grids + grid->past.padding > 0) {
        close_rows(grid, grid->block.count, next, out);
    }
}

/* In a reply, a small table is not the first band of the grid below. */
static bool is_small_table(const grid_state *grid) {
    size_t row = 0;
    while (row < grid->block.count && grid->rows[row].width < NARROWEST_ROW) {
        row++;
    }
    return grid->in_piece && row == grid->block.count;
}

void sudokuval_add_blank_line(grid_state *grid, events *out) {
    if (grid->block.count >= 9 || grid->past.grids > 0 || is_small_table(grid)) {
        sudokuval_close_grid(grid, ROWS_ALONE, out);
    }
    grid->earlier_runs = grid->block.count;
}

static bool has_only_empty_header(const grid_state *grid) {
    return grid->block.count == 1 && grid->block.optional && grid->rows[0].kind == ROW_OF_BARS;
}

/* Markdown has just the one rule. */
void sudokuval_add_rule(grid_state *grid, span rule) {
    grid->past.markdown_header =
        has_only_empty_header(grid) && !holds(rule, PLUS) && count_of(rule, BAR) == MARKDOWN_BARS;
}

bool sudokuval_inside_grid(const grid_state *grid) {
    return grid->block.count < 9 && solid_rows(&grid->block) != 0;
}

bool sudokuval_starts_run(const grid_state *grid) {
    return grid->block.count == grid->earlier_runs || grid->comment;
}

bool sudokuval_grid_rests(const grid_state *grid, uint64_t *state) {
    const row_history *past = &grid->past;
    const bool bearings[] = {past->grids > 0, past->after_damage, past->assumed_no_padding,
                             grid->block.padded, grid->comment};
    for (size_t i = 0; i < sizeof bearings / sizeof *bearings; i++) {
        *state = mix(*state, bearings[i]);
    }
    return grid->block.count == 0 && past->padding == 0;
}

/* Whether the last run has grown too long to join those above it. Padding does not count. */
static bool overshoots(const grid_state *grid) {
    const uint64_t solid = solid_rows(&grid->block);
    if (grid->earlier_runs == 0 || grid->block.count <= 9) {
        return false;
    }
    const bool only_padding_above = solid == 0 || first_row_in(solid) >= grid->earlier_runs;
    return only_padding_above || last_row_in(solid) - first_row_in(solid) >= 9;
}

/* A blank row is a rule in a grid that marks its empty cells. */
static bool is_spacer(const grid_state *grid, const grid_row *row, events *out) {
    if (row->width != 9 || !row_is_all(row, SYMBOL_NOTHING)) {
        return false;
    }
    out->judgements++;
    for (size_t above = 0; above < grid->block.count; above++) {
        if (row_has(&grid->rows[above], '.') || row_has(&grid->rows[above], '0')) {
            return true;
        }
    }
    return false;
}

/* Single dashes under the first row of a Markdown table. */
static bool is_markdown_rule(const grid_state *grid, const grid_row *row) {
    return grid->block.count == 1 && row->used.kind == SPACED_BY_FIELDS &&
           row->used.detail == MARKDOWN_BARS && row_is_all(row, '-') &&
           !row_has(&grid->rows[0], '-');
}

/* The fourth and the eighth of nine rows may be rules such as ___ ___ ___, in a mark that no other
 * row has. They are, if a tenth follows. */
static bool may_have_rules(const grid_state *grid) {
    if (grid->block.count != 9 || grid->block.optional != 0) {
        return false;
    }
    const char mark = grid->rows[3].symbols[0];
    bool fits = in_class(mark, RULE) && mark != SYMBOL_NOTHING;
    for (size_t row = 0; fits && row < 9; row++) {
        fits = row % 4 == 3 ? row_is_all(&grid->rows[row], mark) : !row_has(&grid->rows[row], mark);
    }
    return fits;
}

static void drop_rules(grid_state *grid) {
    memmove(&grid->rows[3], &grid->rows[4], 3 * sizeof *grid->rows);
    grid->rows[6] = grid->rows[8];
    grid->block.count = 7;
    grid->block.after_comment = grid->earlier_runs = 0;
}

/* With no padding, comment, header or rule among them, later rows cannot change what nine rows
 * make. */
static bool is_certain(const grid_state *grid) {
    const row_block *block = &grid->block;
    return block->count >= 9 && block->optional == 0 && block->after_comment >> 1 == 0 &&
           grid->earlier_runs == 0 && !starts_with_labels(grid) && !may_have_rules(grid);
}

void sudokuval_add_row(grid_state *grid, const grid_row *row, events *out) {
    row_block *block = &grid->block;
    if (is_markdown_rule(grid, row)) {
        grid->past.markdown_header = has_only_empty_header(grid);
        return;
    }
    if (is_spacer(grid, row, out)) {
        return;
    }
    if (block->count == HEADED_ROWS && starts_with_labels(grid) && row->kind == ROW_LIKE_LABELS) {
        sudokuval_close_grid(grid, ROWS_ALONE, out);
    }

    if (may_have_rules(grid)) {
        drop_rules(grid);
    }

    const bool at_top = sudokuval_starts_run(grid) && grid->past.grids == 0;
    const bool optional = row->kind == ROW_OF_SEPARATORS || (at_top && row->kind == ROW_OF_BARS);
    block->optional |= (uint64_t)optional << block->count;
    block->after_comment |= (uint64_t)grid->comment << block->count;
    grid->rows[block->count++] = *row;
    grid->comment = false;

    if (overshoots(grid)) {
        close_rows(grid, grid->earlier_runs, ROWS_ALONE, out);
    }
    while (is_certain(grid) || block->count == GRID_WINDOW) {
        grid->earlier_runs = 0;
        take_grid(grid, *block, ROWS_ALONE, out);
    }
}
