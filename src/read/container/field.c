#include "read/container/field.h"

static const size_t MOST_REQUIRED = 64;    /* names; where keys are ids, each is new */
static const size_t LONGEST_COUNT = 12;    /* characters of a number that claims nothing */
static const size_t SHORTEST_ENDING = 224; /* bytes: room for a spaced grid and its title */

span sudokuval_fold_name(field_reader *fields, span name) {
    folded_line line;
    sudokuval_fold_line(&fields->scanner.folded, &name, &(sudokuval_place){0}, &line);
    return line.text;
}

field_name sudokuval_make_field_name(workspace *work, span name, name_role outer) {
    static const char *const promises[] = {"solution", "solutions", "answer", "answers", NULL};
    const uint32_t hash = sudokuval_hash_name(name, false) | 1;
    name_role *own = &work->name_roles[hash % NAME_SLOTS];
    *own = work->name_hashes[hash % NAME_SLOTS] == hash ? *own : sudokuval_role_of_name(name);
    work->name_hashes[hash % NAME_SLOTS] = hash;
    field_name made = {.hash = hash, .role = sudokuval_role_within(outer, *own)};
    made.promises_solution = made.role == ROLE_SOLUTION && is_listed(name, promises);
    memcpy(made.shown, name.at, name.size < sizeof made.shown ? name.size : sizeof made.shown - 1);
    return made;
}

static bool is_required(const field_reader *fields, const field_name *name) {
    size_t i = 0;
    while (i < fields->required.count && fields->required.at[i] != name->hash) {
        i++;
    }
    return i < fields->required.count;
}

bool sudokuval_may_matter(const field_reader *fields, const named_field *field, bool is_element) {
    const field_name *name = field->name;
    const bool expects = is_element || names_a_board(name->role) || is_required(fields, name);
    return is_selecting(fields->work) ? name->selection > 0 : may_hold_board(field->text, expects);
}

/* Of a selected field only the last board counts. A complete one after a line of words is the same
 * whatever stands above that line, so the last `size` bytes may be all that need scanning. */
static bool scan_ending(field_reader *fields, const named_field *field, size_t size) {
    findings *found = &fields->work->found;
    const size_t from = found->list.count;
    span text = span_from(field->text, field->text.size - size);
    const size_t line_end = find_text(text, "\\n");
    text = span_from(text, line_end < size ? line_end + 2 : find_text(text, "\n"));
    sudokuval_place place =
        sudokuval_place_after(field->place, (span){field->text.at, field->text.size - text.size});
    scanned_text line = {.kind = LINE_EMPTY};
    while (text.size > 0 && line.kind < LINE_TEXT) {
        line = sudokuval_scan_line(&fields->scanner, &text, &place);
    }
    sudokuval_scan_lines(&fields->scanner, text, place);
    sudokuval_end_scan(&fields->scanner);
    const finding *it = found->list.count == from + 1 ? &found->list.at[from] : NULL;
    const bool has_board = line.kind == LINE_TEXT && line.has_words && it &&
                           it->kind == FOUND_BOARD && is_complete(it);
    found->list.count = from + has_board;
    return has_board;
}

/* Among words, a field's name is that of its last board: a prompt may give examples, and a reply
 * may reason first, or end by repeating its puzzle. */
static const finding *find_main_board(const findings *found, size_t from, name_role role) {
    const finding *last = NULL;
    bool has_fitting = false;
    FOR_EACH_FINDING (it, found, from) {
        const bool fits = role >= ROLE_OUTPUT ? it->filled >= NEARLY_COMPLETE : !is_complete(it);
        const bool counts = is_certain(it) || (it->kind == FOUND_BOARD && it->filled > 0);
        if (counts && (fits || !has_fitting)) {
            last = it;
            has_fitting = fits;
        }
    }
    return last;
}

static void give_name(findings *found, finding *it, const field_name *name) {
    it->name_hash = name->hash;
    it->name = sudokuval_store_text(found, name->shown);
    it->selection = name->selection;
    it->element = 0;
}

void sudokuval_scan_field(field_reader *fields, const named_field *field) {
    findings *found = &fields->work->found;
    const field_name *name = field->name;
    const size_t from = found->list.count;
    size_t ending = SIZE_MAX;
    bool is_whole = false;
    if (name->selection > 0) {
        sudokuval_add_finding(found, FOUND_NO_BOARD, field->place); /* in case it has none */
        ending = SHORTEST_ENDING;
    }
    while (ending < field->text.size / 2 && !scan_ending(fields, field, ending)) {
        ending *= 2;
    }
    if (ending >= field->text.size / 2) {
        is_whole = !sudokuval_scan_lines(&fields->scanner, field->text, field->place).has_words;
        sudokuval_end_scan(&fields->scanner);
    }
    const finding *main_board = find_main_board(found, from, name->role);
    const bool is_wrapped = is_whole && found->list.count > from + 2; /* over several lines */
    const span bare = trim(field->text, " .!\"");
    const bool ends_in_word = is_letter(last_of(bare));
    FOR_EACH_FINDING (it, found, from) {
        give_name(found, it, name);
        it->kind = is_text(it) ? FOUND_NOTHING : it->kind;
        if (it->likeness == LIKE_PART && is_wrapped) {
            it->likeness = LIKE_BOARD;
        } else if (it->likeness == LIKE_PART && it->setting == AMONG_WORDS && ends_in_word) {
            it->likeness = LIKE_TEXT; /* it is quoted in a sentence, and not cut short */
        }
        it->is_whole = is_whole && (it->is_whole || it->details > 0);
        const bool takes_name = name->role != ROLE_NONE && (is_whole || it == main_board);
        it->role = takes_name ? sudokuval_role_within(it->role, name->role) : it->role;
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
    findings *found = &fields->work->found;
    const field_name *name = field->name;
    const bool must_hold = is_required(fields, name);
    FOR_EACH_FINDING (it, found, from) {
        it->likeness = must_hold && gets_verdict(it) ? LIKE_BOARD : it->likeness;
        const bool is_own = it->is_whole && it->name_hash == name->hash && it->element == 0;
        /* Lines of text may well be a board once, as in a notebook. */
        if (!must_hold && is_own && is_certain(it) && fields->required.count < MOST_REQUIRED &&
            (names_a_board(name->role) || !holds(field->text, "\\n"))) {
            APPEND(fields->required, found->memory, name->hash);
        }
        if (it->kind == FOUND_BOARD || is_certain(it) || (is_own && it->likeness == LIKE_PART)) {
            return;
        }
    }
    const bool is_unread = names_a_board(name->role) && name->role != ROLE_OUTPUT &&
                           count_of(field->text, "123456789") >= FEWEST_GIVENS;
    if (must_hold || (name->promises_solution ? !claims_nothing(field->text) : is_unread)) {
        finding *lost = sudokuval_add_finding(found, FOUND_NO_BOARD, field->place);
        give_name(found, lost, name);
        lost->role = name->role;
        lost->is_whole = true;
        if (must_hold) {
            SET_ERROR(found, lost, TROUBLE_MISSING_BOARD,
                      "'%s' holds no board here; --fields can leave it out", name->shown);
        }
    }
}

void sudokuval_end_field(field_reader *fields, const named_field *field, size_t from, extent at) {
    workspace *work = fields->work;
    if (!is_selecting(work) && field->name->hash != UNNAMED) {
        expect_board(fields, field, from);
    }
    const bool is_free = at.to > 0 && (is_selecting(work) || !field->name->promises_solution);
    if (is_free && work->found.list.count == from && work->value_count < MOST_FREE_VALUES) {
        work->values[work->value_count++] = (free_value){at, names_a_board(field->name->role)};
    }
}

sudokuval_part sudokuval_part_of_record(workspace *work, size_t from) {
    if (sudokuval_last_verdict(&work->found, from)) {
        return SUDOKUVAL_PART_RECORD;
    }
    sudokuval_add_finding(&work->found, FOUND_TEXT, work->in.place);
    return SUDOKUVAL_PART_NO_BOARD;
}
