#include "read/scan/padding.h"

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
    for (size_t i = first - smaller(first, 8); i <= first && i + 9 <= count; i++) {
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

/* For rows that make no whole grids. A damaged one borrows no rows from a whole one below it. */
static padding read_damaged(const grid_row *rows, size_t count, size_t first) {
    const size_t blank = find_blank(rows, count, first);
    size_t wide = 0; /* rows up to there; a short one is a note */
    while (first + wide < blank && rows[first + wide].count >= SHORTEST_ROW) {
        wide++;
    }
    if (first > 0 && wide > 9 && wide % 9 > 0) {
        return (padding){PADDING_AMBIGUOUS, first, blank - first};
    }

    size_t end = blank;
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

static padding read_from(const grid_row *rows, size_t count, bool goes_on, size_t first) {
    readings left = find_readings(rows, count, goes_on, first);
    if (left.count == 0) {
        return read_damaged(rows, count, first);
    }

    /* A multiple of nine rows between blank ones is that many grids. */
    const size_t blank = find_blank(rows, count, first + 8);
    const bool are_whole = blank > first + 8 && (blank - first) % 9 == 0;
    const size_t lowest = left.starts[left.count - 1];
    bool is_disputed = false; /* they are, but then the rows below them are none */
    if (goes_on && blank == count) {
        left = keep_sound(rows, count, &left);
    } else if (are_whole && lowest == first) {
        return (padding){PADDING_AROUND_GRID, first, 9};
    } else {
        is_disputed = are_whole && blank == find_blank(rows, count, first);
    }

    if (left.count == 1 && !is_disputed) {
        return (padding){PADDING_AROUND_GRID, left.starts[0], 9};
    }
    return (padding){PADDING_AMBIGUOUS, lowest,
                     find_blank(rows, count, left.starts[0] + 9) - lowest};
}

padding sudokuval_read_padding(const grid_row *rows, size_t count, bool goes_on) {
    size_t first = 0;
    while (first < count && rows[first].is_blank) {
        first++;
    }
    if (goes_on && first > 8) {
        return (padding){PADDING_ABOVE, .start = first - 8};
    }

    const size_t filled = count - sudokuval_count_blank(rows, count);
    if (filled == 0 && count == 9) {
        return (padding){PADDING_AROUND_GRID, 0, 9};
    }
    if (filled == 0 || (filled >= 9 && have_marks(rows, count))) {
        return (padding){.kind = PADDING_ONLY};
    }
    if (filled % 9 == 0 && find_readings(rows, count, goes_on, first).count == 0) {
        return (padding){.kind = PADDING_ONLY};
    }
    return read_from(rows, count, goes_on, first);
}
