#include "read/container/expect.h"

static const size_t MOST_REQUIRED = 64; /* names; where keys are ids, each is new */
static const size_t LONGEST_COUNT = 9;  /* digits; more may be the start of a board */

/* Whether it is all of this very field, and not of one inside it. */
static bool is_fields_own(const finding *it, const field_name *name) {
    return it->field.is_whole && it->field.hash == name->hash && it->field.element == 0;
}

/* The first finding that is a board, or enough of one for the field to have held it; or NULL. */
static finding *find_board(const findings *found, size_t from, const field_name *name) {
    FOR_EACH_FINDING (it, found, from) {
        if (fills_field(it) || (is_fields_own(it, name) && sudokuval_is_part(it))) {
            return it;
        }
    }
    return NULL;
}

/* ---- Names that have held a board ---- */

static void learn_name(field_reader *fields, const named_field *field, finding *board) {
    const field_name *name = field->name;
    /* Lines of text may well be a board once, as in a notebook. */
    const bool has_lines = !names_a_board(name->role) && holds(field->text, "\\n");
    if (is_fields_own(board, name) && is_certain(board) && !has_lines &&
        fields->required.count < MOST_REQUIRED) {
        APPEND(fields->required, fields->work->found.memory, name->hash);
        board->field.is_required = true;
    }
}

/* Any cells will do there. */
static void require_board(findings *found, const named_field *field, size_t from) {
    FOR_EACH_FINDING (it, found, from) {
        if (gets_verdict(it)) {
            it->field.is_required = true;
            return;
        }
    }
    sudokuval_add_empty_field(found, field)->fault =
        sudokuval_fault(found, TROUBLE_MISSING_BOARD, field->place,
                        "'%s' holds no board here; --fields can leave it out", field->name->shown);
}

/* ---- Names that promise one ---- */

/* A flag or a count. */
static bool claims_nothing(span text) {
    static const char *const flags[] = {"true", "false", "yes", "no", NULL};
    text = trim(text, " \t\"");
    const size_t digits = count_of(text, DIGITS);
    return is_listed(text, flags) || (digits > 0 && digits <= LONGEST_COUNT &&
                                      count_of(text, ".") <= 1 && is_only(text, DIGITS ".+>"));
}

/* For a field in which none was found. */
static bool claims_board(const named_field *field) {
    if (field->name->promise == PROMISE_ANSWER) {
        return !claims_nothing(field->text);
    }
    return field->name->promise == PROMISE_IF_DIGITS &&
           count_of(field->text, "123456789") >= FEWEST_GIVENS;
}

/* ---- Any field ---- */

void sudokuval_expect_board(field_reader *fields, const named_field *field, size_t from) {
    findings *found = &fields->work->found;
    if (is_selecting(fields->work) || field->name->hash == UNNAMED) {
        return;
    }
    if (sudokuval_is_required(fields, field->name)) {
        require_board(found, field, from);
        return;
    }

    finding *board = find_board(found, from, field->name);
    if (board) {
        learn_name(fields, field, board);
    } else if (claims_board(field)) {
        sudokuval_add_empty_field(found, field);
    }
}

void sudokuval_note_free_value(workspace *work, const field_name *name, size_t from, extent at) {
    const bool may_claim = name->promise == PROMISE_ANSWER && !is_selecting(work);
    if (work->found.list.count == from && !may_claim && work->value_count < MOST_FREE_VALUES) {
        work->values[work->value_count++] = (free_value){at, names_a_board(name->role)};
    }
}
