/* Reading just the fields that the caller names, with one verdict for each record.
 *
 * - A record is a row, or the outermost object that has one of the names. Records inside an object
 *   are withheld for a while, in case that object turns out to have a name itself.
 * - A field gives the last board in it. */
#include "read/record/selection.h"

#include <stdio.h>

void sudokuval_begin_selection(selection_state *state, group_stack *stack, output *out) {
    memset(state, 0, offsetof(selection_state, names));
    state->stack = stack;
    state->out = out;
}

static bool set_wanted(wanted_field *field_asked, const char *text) {
    const size_t size = strlen(text);
    memset(field_asked, 0, offsetof(wanted_field, wanted));
    if (size == 0 || size > SUDOKUVAL_LONGEST_NAME) {
        return false;
    }
    _Static_assert(SUDOKUVAL_LONGEST_NAME + LONGEST_UTF8 < sizeof field_asked->wanted.text,
                   "a name that has been cut short matches none that is wanted");
    field_asked->wanted.size = (uint8_t)size;
    memcpy(field_asked->wanted.text, text, size);
    return true;
}

bool sudokuval_select(selection_state *state, const char *puzzle, const char *answer) {
    const bool usable =
        set_wanted(&state->fields[0], puzzle) && (!answer || set_wanted(&state->fields[1], answer));
    state->count = usable ? 1 + (answer != NULL) : 0;
    return usable;
}

bool sudokuval_is_selected(const selection_state *state) {
    return state->fields[0].depth > 0 || (state->count > 1 && state->fields[1].depth > 0);
}

void sudokuval_open_selection(selection_state *state) {
    state->verdicts_before[state->stack->depth] = state->verdicts;
    if (state->stack->depth == 1) {
        state->names_size = 0;
    }
}

/* The depth at which the open names start to spell the wanted one, with dots between; or 0. */
static size_t match(const group_stack *stack, span wanted) {
    for (size_t depth = stack->depth; stack->groups[depth].named; depth--) {
        const span key = text_of_name(&stack->groups[depth].key);
        if (length_of(key) > length_of(wanted) ||
            !sudokuval_same_letters(key, (span){wanted.end - length_of(key), wanted.end})) {
            break;
        }
        wanted.end -= length_of(key);
        if (is_empty(wanted)) {
            return depth;
        }
        if (*--wanted.end != '.') {
            break;
        }
    }
    return 0;
}

static void list_name(selection_state *state, span key) {
    if (state->names_size + length_of(key) + strlen(", ") >= sizeof state->names || is_empty(key)) {
        return;
    }
    char item[sizeof(quotation) + 2];
    const size_t size = (size_t)snprintf(item, sizeof item, ", %s", sudokuval_quote_name(key).text);
    state->names[state->names_size] = '\0';
    const char *listed = strstr(state->names, item);
    if ((!listed || (listed[size] != ',' && listed[size] != '\0')) &&
        state->names_size + size < sizeof state->names) {
        memcpy(state->names + state->names_size, item, size);
        state->names_size += size;
    }
}

/* What seemed to be records inside this one were only its contents. */
static void take_back_inner_records(selection_state *state, size_t depth) {
    queue *entries = &state->out->entries;
    const uint64_t inner = state->verdicts - state->verdicts_before[depth];
    if (inner <= entries->count - entries->ready) {
        entries->count -= (size_t)inner;
        state->verdicts -= inner;
        return;
    }
    found_board trouble;
    begin_board(&trouble, state->stack->groups[depth].place);
    sudokuval_fault(&trouble, trouble.place, "too-many-boards",
                    "this record has a field's name only after %" PRIu64 " objects inside it that "
                    "were taken for records; give the field a name of its own",
                    inner);
    sudokuval_emit_trouble(state->out, SUDOKUVAL_ERROR, &trouble);
}

static void begin_record(selection_state *state, size_t depth) {
    take_back_inner_records(state, depth);
    state->record_depth = depth;
    for (size_t i = 0; i < state->count; i++) {
        memset(&state->fields[i], 0, offsetof(wanted_field, wanted));
    }
}

void sudokuval_select_name(selection_state *state) {
    const size_t depth = state->stack->depth;
    for (size_t i = 0; i < state->count; i++) {
        wanted_field *asked = &state->fields[i];
        const size_t start = match(state->stack, text_of_name(&asked->wanted));
        if (start > 0 && (state->record_depth == 0 || start < state->record_depth)) {
            begin_record(state, start);
        }
        if (start > 0 && start == state->record_depth && (start == depth || !asked->is_literal)) {
            asked->depth = depth;
            asked->seen = true;
            asked->is_literal = start == depth;
            asked->has_board = false;
        }
    }
    if (state->record_depth == 0 || state->verdicts == 0) {
        list_name(state, text_of_name(&top_group(state->stack)->key));
    }
}

void sudokuval_end_selected_value(selection_state *state, sudokuval_place place) {
    for (size_t i = 0; i < state->count; i++) {
        if (state->fields[i].depth == state->stack->depth) {
            state->fields[i].depth = 0;
            state->fields[i].place = place;
        }
    }
}

static void refuse_name(const selection_state *state, const wanted_field *lacking,
                        found_board *into, const char *trouble, const char *holder) {
    const size_t skipped = state->names_size > 0 ? strlen(", ") : 0;
    sudokuval_fault(into, into->place, trouble, "%s has no '%s'; %s%.*s", holder,
                    sudokuval_quote_name(text_of_name(&lacking->wanted)).text,
                    skipped ? "its names are " : "it has no names of columns or keys",
                    (int)(state->names_size - skipped), state->names + skipped);
}

void sudokuval_refuse_names(const selection_state *state, found_board *into, const char *trouble,
                            const char *holder) {
    const bool lacks_second = state->record_depth > 0 && state->fields[0].seen;
    refuse_name(state, &state->fields[lacks_second], into, trouble, holder);
}

static bool is_inside_object(const selection_state *state) {
    bool inside = false;
    for (size_t depth = 1; depth < state->record_depth; depth++) {
        inside = inside || state->stack->groups[depth].named;
    }
    return inside;
}

static void give_verdict(selection_state *state, const found_board *board,
                         const found_board *solution, record_form form) {
    queue *entries = &state->out->entries;
    sudokuval_settle_text(state->out, form);
    entries->withholds |= is_inside_object(state) && !state->streams;
    sudokuval_emit(state->out, board, solution, form);
    if (entries->count - entries->ready >= WITHHELD_LIMIT) {
        sudokuval_release_withheld(entries);
        state->streams = true;
    }
    state->verdicts++;
    state->record_depth = 0;
    for (size_t i = 0; i < state->count; i++) {
        state->fields[i].depth = 0;
    }
}

void sudokuval_select_board(selection_state *state, const found_board *board, record_form form) {
    if (state->stack->depth == 0) {
        found_board damage;
        begin_board(&damage, board->place);
        state->names_size = 0;
        sudokuval_refuse_names(state, &damage, "missing-board",
                               form == FORM_GRID ? "this grid" : "this line");
        give_verdict(state, &damage, NULL, form);
        return;
    }
    for (size_t i = 0; i < state->count; i++) {
        if (state->fields[i].depth > 0) {
            sudokuval_copy_board(&state->fields[i].last, board);
            state->fields[i].last.short_rows = 0; /* it is no part of the record before */
            state->fields[i].has_board = true;
        }
    }
}

void sudokuval_break_record(selection_state *state, const found_board *damage) {
    give_verdict(state, damage, NULL, form_in(state->stack, damage));
}

static const found_board *board_of(const selection_state *state, wanted_field *asked,
                                   sudokuval_place record) {
    if (!asked->has_board) {
        begin_board(&asked->last, record);
        if (!asked->seen && state->verdicts == 0) {
            refuse_name(state, asked, &asked->last, "missing-board", "this record");
        }
        sudokuval_fault(&asked->last, asked->seen ? asked->place : record, "missing-board",
                        asked->seen ? "'%s' holds no board" : "this record has no '%s'",
                        sudokuval_quote_name(text_of_name(&asked->wanted)).text);
    }
    return &asked->last;
}

static void end_record(selection_state *state) {
    const sudokuval_place place = top_group(state->stack)->place;
    const found_board *board = board_of(state, &state->fields[0], place);
    const found_board *solution =
        state->count > 1 ? board_of(state, &state->fields[1], place) : NULL;
    give_verdict(state, board, solution, form_in(state->stack, board));
}

static bool has_all_columns(const selection_state *state) {
    return state->record_depth > 0 && state->fields[0].seen && state->fields[state->count - 1].seen;
}

bool sudokuval_close_selection(selection_state *state) {
    const group *open = top_group(state->stack);
    found_board trouble;
    begin_board(&trouble, open->place);
    if (is_row(open) && !has_all_columns(state)) {
        sudokuval_refuse_names(state, &trouble, "missing-board", "this table");
        sudokuval_emit_trouble(state->out, SUDOKUVAL_ERROR, &trouble);
        return false;
    }
    if (state->record_depth == state->stack->depth) {
        end_record(state);
    }
    if (state->stack->depth > 1) {
        return true;
    }

    const bool has_content = state->names_size > 0 || has_boards(state->stack, open);
    if (open->kind == GROUP_LINE && state->verdicts == state->verdicts_before[1] && has_content) {
        sudokuval_refuse_names(state, &trouble, "missing-board", "this record");
        give_verdict(state, &trouble, NULL, FORM_LINE);
    }
    sudokuval_release_withheld(&state->out->entries);
    state->streams = false;
    return true;
}
