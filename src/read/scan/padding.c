/* Here `first` is the index of the first row that is not blank. In the examples, _ is a blank row
 * and a number is so many other rows. */
#include "read/scan/padding.h"

static const size_t REACH = 8; /* from the first row of a grid to its last */

/* Rows that have a mark for their empty cells would write no row as a blank one. */
static bool have_marks(const grid_row *rows, size_t count) {
    for (const grid_row *row = rows; row < rows + count; row++) {
        const size_t cells = smaller(row->count, 9);
        const size_t unmarked =
            count_marks(row->cells, cells, MARK_VACANT) + count_marks(row->cells, cells, '-');
        if (!row->is_blank && unmarked > 0) {
            return false;
        }
    }
    return true;
}

/* The index of the first blank row from `from` on, or else `count`. */
static size_t find_blank(const grid_row *rows, size_t count, size_t from) {
    size_t index = smaller(from, count);
    while (index < count && !rows[index].is_blank) {
        index++;
    }
    return index;
}

/* ---- Readings: the starts of the first grid that let all other rows make grids too ---- */

typedef struct {
    size_t count;
    size_t starts[9]; /* from the top down */
} readings;

static readings find_readings(const grid_row *rows, size_t count, bool goes_on, size_t first) {
    bool make_grids[MOST_ROWS + 1]; /* the rows from each on */
    make_grids[count] = true;
    for (size_t end = count; end > 0; end--) {
        const size_t i = end - 1;
        const bool as_first_row = i + 9 <= count ? make_grids[i + 9] : goes_on;
        make_grids[i] = as_first_row || (rows[i].is_blank && make_grids[i + 1]);
    }

    readings found = {0};
    for (size_t i = first - smaller(first, REACH); i <= first && i + 9 <= count; i++) {
        if (make_grids[i + 9]) {
            found.starts[found.count++] = i;
        }
    }
    return found;
}

static bool are_sound_grids(const grid_row *rows, size_t count) {
    for (size_t i = 0; i + 9 <= count; i += 9) {
        joined_rows joined;
        sudokuval_join_rows(rows + i, 9, &joined);
        if (!sudokuval_is_sound_grid(&joined.whole)) {
            return false;
        }
    }
    return true;
}

/* Where the next blank row is out of sight, several grids are in view, and only their true start
 * leaves them all without a conflict. */
static readings keep_sound(const grid_row *rows, size_t count, const readings *all) {
    readings sound = {0};
    for (size_t i = 0; i < all->count; i++) {
        if (are_sound_grids(rows + all->starts[i], count - all->starts[i])) {
            sound.starts[sound.count++] = all->starts[i];
        }
    }
    return sound.count == 1 ? sound : *all;
}

/* ---- The first grid ---- */

static padding grid_at(size_t start) {
    return (padding){PADDING_AROUND_GRID, start, 9};
}

/* For rows that make no whole grids. A damaged one borrows no rows from a whole one below it. */
static padding read_damaged(const grid_row *rows, size_t count, size_t first) {
    const size_t blank = find_blank(rows, count, first);
    size_t wide = 0; /* rows up to there; a short one is a note */
    while (first + wide < blank && rows[first + wide].count >= SHORTEST_ROW) {
        wide++;
    }
    if (first > 0 && wide > 9 && wide % 9 > 0) { /* "_ 10" */
        return (padding){PADDING_AMBIGUOUS, first, blank - first};
    }

    size_t end = blank; /* it goes on over blank rows, as in "4 _ 3" */
    for (size_t i = blank; i < count && i < first + 9; i++) {
        if (find_blank(rows, count, i) >= i + 9) {
            break;
        }
        if (!rows[i].is_blank) {
            end = i + 1;
        }
    }
    return (padding){PADDING_AROUND_GRID, first, smaller(end - first, 9)};
}

/* Refuses the rows from the lowest start on, up to the first blank one below the highest grid. */
static padding in_doubt(const grid_row *rows, size_t count, const readings *possible) {
    const size_t highest = possible->starts[0];
    const size_t lowest = possible->starts[possible->count - 1];
    return (padding){PADDING_AMBIGUOUS, lowest, find_blank(rows, count, highest + 9) - lowest};
}

/* "_ 8" has one reading, but in "_ 8 _" either blank row may be the grid's. */
static padding read_if_sole(const grid_row *rows, size_t count, const readings *possible) {
    if (possible->count == 1) {
        return grid_at(possible->starts[0]);
    }
    return in_doubt(rows, count, possible);
}

static padding read_first_grid(const grid_row *rows, size_t count, bool goes_on, size_t first) {
    const readings possible = find_readings(rows, count, goes_on, first);
    if (possible.count == 0) { /* "_ 7" */
        return read_damaged(rows, count, first);
    }

    const size_t end = find_blank(rows, count, first + REACH);
    if (goes_on && end == count) { /* "_ 44", and more to come */
        const readings sound = keep_sound(rows, count, &possible);
        return read_if_sole(rows, count, &sound);
    }

    /* A multiple of nine rows between blank ones is that many grids. */
    const bool are_whole_grids = end > first + REACH && (end - first) % 9 == 0;
    if (are_whole_grids && possible.starts[possible.count - 1] == first) {
        return grid_at(first); /* "_ 9 _ 7 _", though "_ 8" and "1 _ 7" would be grids too */
    }
    if (are_whole_grids && find_blank(rows, count, first) == end) {
        return in_doubt(rows, count, &possible); /* "_ 9 _ 7": only cutting the 9 makes two grids */
    }
    return read_if_sole(rows, count, &possible);
}

padding sudokuval_read_padding(const grid_row *rows, size_t count, bool goes_on) {
    size_t first = 0;
    while (first < count && rows[first].is_blank) {
        first++;
    }
    if (goes_on && first > REACH) {
        return (padding){PADDING_ABOVE, .start = first - REACH};
    }

    const size_t filled = count - sudokuval_count_blank(rows, count);
    if (filled == 0 && count == 9) {
        return grid_at(0);
    }
    if (filled == 0 || (filled >= 9 && have_marks(rows, count))) {
        return (padding){.kind = PADDING_ONLY};
    }
    if (filled % 9 == 0 && find_readings(rows, count, goes_on, first).count == 0) {
        return (padding){.kind = PADDING_ONLY}; /* "3 _ 3 _ 3" */
    }
    return read_first_grid(rows, count, goes_on, first);
}
