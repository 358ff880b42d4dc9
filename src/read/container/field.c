#include "read/container/field.h"

#include "read/pair/record.h"

enum {
    MOST_REQUIRED = 64,   /* names; where keys are ids, each is new */
    LONGEST_COUNT = 12,   /* characters of a number that claims nothing */
    SHORTEST_ENDING = 224 /* bytes: room for a spaced grid and its title */
};

span sudokuval_fold_name(field_reader *fields, span name) {
    folded_line line;
    sudokuval_fold_line(&fields->scanner.folded, &name, &(sudokuval_place){0}, &line);
    return line.text;
}

field_name sudokuval_make_field_name(span name, name_role outer) {
    const name_role own = sudokuval_role_of_name(name);
    field_name made = {.hash = sudokuval_hash_name(name, false) | 1,
                       .role = sudokuval_role_within(outer, own),
                       .promises_solution =
                           own == ROLE_SOLUTION && sudokuval_promises_solution(name)};
    memcpy(made.shown, name.at, name.size < sizeof made.shown ? name.size : sizeof made.shown - 1);
    return made;
}

static bool is_required(const field_reader *fields, const field_name *name) {
    for (size_t i = 0; i < fields->required.count; i++) {
        if (fields->required.at[i] == name->hash) {
            return true;
        }
    }
    return false;
}

static bool is_ignored(const field_reader *fields, const field_name *name) {
    return fields->work.selection->count > 0 && name->selection == 0;
}

bool sudokuval_may_matter(const field_reader *fields, const field_name *name, span text,
                          bool is_element) {
    return name->selection > 0 || (!is_ignored(fields, name) &&
                                   may_hold_board(text, is_element || names_a_board(name->role) ||
                                                            is_required(fields, name)));
}

/* Of a selected field only the last board counts. A complete one after a line of words is the same
 * whatever stands above that line, so the last `size` bytes may be all that need scanning. */
static bool scan_ending(field_reader *fields, const named_field *field, size_t size) {
    findings *found = fields->work.found;
    const size_t from = found->list.count;
    span text = span_from(field->text, field->text.size - size);
    text = span_from(text, find_text(text, "\\n") < size ? find_text(text, "\\n") + 2
                                                         : find_text(text, "\n"));
    sudokuval_place place =
        sudokuval_place_after(field->place, (span){field->text.at, field->text.size - text.size});
    for (scanned_text line = {0}; text.size > 0 && !(line.kind == LINE_TEXT && line.has_words);) {
        line = sudokuval_scan_line(&fields->scanner, &text, &place, false);
    }
    const sudokuval_place start = place;
    sudokuval_scan_lines(&fields->scanner, text, place, false);
    sudokuval_end_scan(&fields->scanner);
    const finding *last = found->list.at + found->list.count - 1;
    const bool has_board = text.size > 0 && found->list.count == from + 1 && is_certain(last) &&
                           last->kind == FOUND_BOARD && last->filled == SUDOKUVAL_CELLS &&
                           (last->place.line > start.line || last->place.column >= start.column);
    found->list.count = from + has_board;
    return has_board;
}

/* Among words, a field's name is that of its last board: a prompt may give examples, and a reply
 * may reason first, or end by repeating its puzzle. */
static const finding *find_main_board(const findings *found, size_t from, name_role role) {
    const finding *last = NULL;
    for (const finding *it = found->list.at + from; it < found->list.at + found->list.count; it++) {
        const bool is_fuller =
            !last || it->filled >= NEARLY_COMPLETE || last->filled < NEARLY_COMPLETE;
        const bool is_emptier =
            !last || it->filled < SUDOKUVAL_CELLS || last->filled == SUDOKUVAL_CELLS;
        if ((is_certain(it) || (it->kind == FOUND_BOARD && it->filled > 0)) &&
            (role >= ROLE_OUTPUT ? is_fuller : is_emptier)) {
            last = it;
        }
    }
    return last;
}

void sudokuval_scan_field(field_reader *fields, const named_field *field) {
    findings *found = fields->work.found;
    const field_name *name = field->name;
    const size_t from = found->list.count;
    bool is_whole = false;
    if (name->selection > 0) {
        finding *in_case = sudokuval_add_finding(found, FOUND_NO_BOARD, field->place);
        if (in_case) {
            in_case->likeness = LIKE_TEXT;
        }
    }
    size_t ending = name->selection > 0 ? SHORTEST_ENDING : SIZE_MAX;
    while (ending < field->text.size / 2 && !scan_ending(fields, field, ending)) {
        ending *= 2;
    }
    if (ending >= field->text.size / 2) {
        is_whole =
            !sudokuval_scan_lines(&fields->scanner, field->text, field->place, false).has_words;
        sudokuval_end_scan(&fields->scanner);
    }
    const finding *main_board = find_main_board(found, from, name->role);
    const uint32_t shown =
        from < found->list.count ? sudokuval_store_text(found, span_of(name->shown)) : 0;
    for (finding *it = found->list.at + from; it < found->list.at + found->list.count; it++) {
        it->kind = is_text(it) ? FOUND_NOTHING : it->kind;
        const bool is_wrapped =
            is_whole && it->likeness == LIKE_PART && found->list.count > from + 2;
        it->likeness = is_wrapped ? LIKE_BOARD : it->likeness;
        it->name_hash = name->hash;
        it->name = shown;
        it->selection = name->selection;
        it->is_whole = is_whole && (it->is_whole || it->details > 0);
        if (name->role != ROLE_NONE && (is_whole || it == main_board)) {
            it->role = sudokuval_role_within(it->role, name->role);
        }
    }
}

/* A flag or a count. */
static bool claims_nothing(span text) {
    static const char *const flags[] = {"true", "false", "yes", "no", NULL};
    text = trim(text, " \t\"");
    return is_listed(text, flags) ||
           (text.size > 0 && text.size <= LONGEST_COUNT && is_only(text, DIGITS ".+>"));
}

static void expect_board(field_reader *fields, const named_field *field, size_t from) {
    findings *found = fields->work.found;
    const field_name *name = field->name;
    const bool must_hold = is_required(fields, name);
    for (finding *it = found->list.at + from; it < found->list.at + found->list.count; it++) {
        it->likeness = must_hold && gets_verdict(it) ? LIKE_BOARD : it->likeness;
        const bool is_own = it->is_whole && it->name_hash == name->hash && it->element == 0;
        const bool obliges = names_a_board(name->role)
                                 ? it->kind == FOUND_BOARD || is_certain(it)
                                 : is_certain(it) && !holds(field->text, "\\n");
        if (!must_hold && is_own && obliges && fields->required.count < MOST_REQUIRED) {
            APPEND(fields->required, found->failed, name->hash);
        }
        if (it->kind == FOUND_BOARD || is_certain(it) || (is_own && it->likeness == LIKE_PART)) {
            return;
        }
    }
    const bool is_named_puzzle = name->role == ROLE_BOARD || name->role == ROLE_PUZZLE;
    const bool is_lost =
        name->promises_solution
            ? !claims_nothing(field->text)
            : is_named_puzzle && count_of(field->text, "123456789") >= FEWEST_GIVENS;
    finding *lost =
        must_hold || is_lost ? sudokuval_add_finding(found, FOUND_NO_BOARD, field->place) : NULL;
    if (lost) {
        lost->name_hash = name->hash;
        lost->name = sudokuval_store_text(found, span_of(name->shown));
        lost->role = name->role;
        lost->is_whole = true;
    }
    if (must_hold) {
        sudokuval_set_error(
            found, lost, TROUBLE_MISSING_BOARD, field->place,
            "'%s' holds no board here, as it does elsewhere; --fields can leave it out",
            name->shown);
    }
}

void sudokuval_check_field(field_reader *fields, const named_field *field, size_t from,
                           extent value) {
    const field_name *name = field->name;
    input_unit *unit = fields->work.unit;
    const bool is_selecting = fields->work.selection->count > 0;
    if (!is_selecting && name->hash != UNNAMED) {
        expect_board(fields, field, from);
    }
    if (value.to > 0 && fields->work.found->list.count == from &&
        unit->value_count < MOST_FREE_VALUES) {
        const value_freedom if_named = name->promises_solution ? FREE_NUMBER : FREE_NAMED_TEXT;
        const bool is_named = !is_selecting && names_a_board(name->role);
        unit->values[unit->value_count++] = (free_value){value, is_named ? if_named : FREE_TEXT};
    }
}

bool sudokuval_holds_nothing(field_reader *fields, span text) {
    findings *found = fields->work.found;
    const size_t from = found->list.count;
    sudokuval_scan_lines(&fields->scanner, text, (sudokuval_place){1, 1}, false);
    sudokuval_end_scan(&fields->scanner);
    const bool has_none = found->list.count == from && !*found->failed;
    found->list.count = from;
    return has_none;
}
