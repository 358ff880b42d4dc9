/* Which rows make a grid. They wait here until that is certain, and rows.c then judges them.
 *
 * - Blank lines cut rows into runs. Runs join while they total at most nine rows, so that a short
 *   grid never borrows from its neighbour. A longer run is taken nine rows at a time.
 * - A damaged row keeps its place, and spoils only its own grid.
 * - A row of only separators may be padding, as may an empty row of bars at the very top, which
 *   is how Markdown writes a table without a header. padding.c decides. */
#include "read/grid.h"

#include "read/looks.h"
#include "read/reader.h"

static void fault_padding(entry *into, sudokuval_place place) {
    sudokuval_fault(into, place, "ambiguous-grid",
                    "cannot tell which empty rows here belong to a grid and which are padding; "
                    "delete the padding, or write 0 for empty cells");
}

static void emit_grid(sudokuval_reader *reader, const grid_row *rows, placement found) {
    sudokuval_settle_text(reader, ABOVE_GRID);
    entry *added = sudokuval_enqueue(reader, SUDOKUVAL_BOARD);
    if (found.ambiguous) {
        fault_padding(added, rows[0].place);
    }
    sudokuval_judge_rows(added, rows, found.height, reader->grid.grids > 0);
}

static void drop_rows(grid_state *grid, size_t count) {
    row_block *block = &grid->block;
    block->count -= count;
    block->optional = block->count ? block->optional >> count : 0;
    block->after_comment = block->count ? block->after_comment >> count : 0;
    memmove(grid->rows, grid->rows + count, block->count * sizeof *grid->rows);
}

/* Padding is in doubt if it could be empty boards, or if rows above were taken to have none. */
static void end_padding(sudokuval_reader *reader, bool alone) {
    grid_state *grid = &reader->grid;
    if (grid->padding > 0 &&
        (grid->assumed_no_padding || grid->padding % 9 == 0 || (alone && grid->padding > 9))) {
        fault_padding(sudokuval_emit(reader, SUDOKUVAL_DAMAGED), grid->padding_place);
    }
    grid->padding = 0;
}

/* Takes the first grid, or some padding, off the first `count` rows. Returns how many it used. */
static size_t take_grid(sudokuval_reader *reader, size_t count, bool closed) {
    grid_state *grid = &reader->grid;
    row_block block = grid->block;
    block.count = count;
    block.closed = closed;
    block.optional &= UINT64_MAX >> (GRID_WINDOW - count);
    placement found = sudokuval_place_grid(&block);
    if (found.padding == 9 && count == 9 && grid->grids + grid->padding == 0 &&
        grid->rows[0].width == 9) {
        found = (placement){.height = 9}; /* nine empty rows on their own: the empty board */
    }

    for (size_t row = 0; row < found.padding; row++) {
        if (grid->rows[row].width == 9 && grid->padding++ == 0) {
            grid->padding_place = grid->rows[row].place;
        }
    }
    if (found.height > 0) {
        grid->block.padded |= grid->grids > 0 && grid->padding > 0;
        end_padding(reader, false);
        grid->assumed_no_padding |= found.assumed;
        emit_grid(reader, grid->rows + found.padding, found);
        grid->grids++;
    }
    drop_rows(grid, found.padding + found.height);
    return found.padding + found.height;
}

static void close_rows(sudokuval_reader *reader, size_t count) {
    grid_state *grid = &reader->grid;
    if (count == 1 && grid->grids == 0 && grid->rows[0].like_count) {
        text_line number = {.kind = TEXT_NUMBER, .place = grid->rows[0].place, .width = 8};
        memcpy(number.excerpt.text, grid->rows[0].symbols, 8);
        sudokuval_hold_text(reader, &number);
        drop_rows(grid, count--);
    }
    while (count > 0) {
        count -= take_grid(reader, count, true);
    }
    end_padding(reader, grid->grids == 0);
    grid->grids = 0;
    grid->earlier_runs = 0;
    grid->block.padded = grid->assumed_no_padding = false;
}

void sudokuval_close_grid(sudokuval_reader *reader) {
    close_rows(reader, reader->grid.block.count);
}

void sudokuval_add_blank_line(sudokuval_reader *reader) {
    grid_state *grid = &reader->grid;
    if (grid->block.count >= 9 || grid->grids > 0) {
        sudokuval_close_grid(reader);
    }
    grid->earlier_runs = grid->block.count;
}

/* A bit for each waiting row that cannot be padding. */
static uint64_t solid_rows(const row_block *block) {
    return block->count ? ~block->optional & UINT64_MAX >> (GRID_WINDOW - block->count) : 0;
}

bool sudokuval_inside_grid(const sudokuval_reader *reader) {
    return reader->grid.block.count < 9 && solid_rows(&reader->grid.block) != 0;
}

bool sudokuval_between_grids(const sudokuval_reader *reader) {
    return reader->grid.grids > 0 && reader->grid.block.count == 0;
}

/* Whether the last run has grown too long to join those above it. Padding does not count. */
static bool overshoots(const grid_state *grid) {
    const uint64_t solid = solid_rows(&grid->block);
    const uint64_t first = solid & -solid;
    const bool only_padding_above = first == 0 || first >> grid->earlier_runs != 0;
    return grid->block.count > 9 && (only_padding_above || solid / first >> 9 != 0);
}

/* Some rules have the form of a row: a blank one in a grid that marks its empty cells, and the
 * single dashes under the first row of a Markdown table. */
static bool is_rule_here(const grid_state *grid, const grid_row *row) {
    if (row->width == 9 && row_is_all(row, SYMBOL_NOTHING)) {
        for (size_t above = 0; above < grid->block.count; above++) {
            if (row_has(&grid->rows[above], '.') || row_has(&grid->rows[above], '0')) {
                return true;
            }
        }
    }
    const bool like_markdown = row->parting == 10; /* a bar on each side of each cell */
    return grid->block.count == 1 && like_markdown && row_is_all(row, '-') &&
           !row_has(&grid->rows[0], '-');
}

void sudokuval_add_row(sudokuval_reader *reader, const line *from, const cell_list *cells,
                       size_t parting) {
    grid_state *grid = &reader->grid;
    row_block *block = &grid->block;
    grid_row *row = &grid->rows[block->count];
    sudokuval_make_row(row, from, cells, parting);
    if (is_rule_here(grid, row)) {
        return;
    }

    const bool at_top = block->count == 0 && grid->grids == 0;
    const bool optional = is_empty_row(from->text) || (at_top && only(from->text, BAR | SPACE));
    block->optional |= (uint64_t)optional << block->count;
    block->after_comment |= (uint64_t)grid->comment << block->count;
    block->count++;
    grid->comment = false;

    if (grid->earlier_runs > 0 && overshoots(grid)) {
        close_rows(reader, grid->earlier_runs);
    }
    /* With no padding or comment among them, later rows cannot change what nine rows make. */
    const bool settled = block->count >= 9 && (block->optional | block->after_comment >> 1) == 0;
    if ((settled && grid->earlier_runs == 0) || block->count == GRID_WINDOW) {
        grid->earlier_runs = 0;
        take_grid(reader, block->count, false);
    }
}
