#include "read/pair/line.h"

#include "read/pair/record.h"

/* Findings with no bracket between them. */
typedef struct {
    size_t from;
    size_t to;
    size_t boards;
    char bracket; /* that opens just before them */
} neighbours;

static neighbours find_neighbours(const findings *found, size_t from) {
    const finding *list = found->list.at;
    neighbours group = {from, from, .bracket = list[from].bracket};
    for (; group.to < found->list.count && list[group.to].brackets == list[from].brackets;
         group.to++) {
        if (gets_verdict(&list[group.to])) {
            group.boards++;
        }
    }
    return group;
}

static bool are_items_of_outermost_list(neighbours group, const line_facts *line,
                                        bool has_inner_lists) {
    if (!group.bracket) {
        return line->is_in_brackets;
    }
    return group.bracket == '[' && !has_inner_lists;
}

static bool is_row(neighbours group, const line_facts *line) {
    return !group.bracket && !line->is_in_brackets && !line->has_line_ends &&
           (group.boards <= 2 || !line->has_words);
}

bool sudokuval_pair_line(findings *found, size_t first, const line_facts *line) {
    if (found->list.count == first + 1) {
        return is_row(find_neighbours(found, first), line);
    }

    const bool has_inner_lists = holds(line->text, "[[") || holds(line->text, "],");
    bool are_all_apart = true;
    neighbours group = {.to = first};
    while (group.to < found->list.count) {
        group = find_neighbours(found, group.to);
        are_all_apart = are_all_apart && group.boards <= 1;
        if (!are_items_of_outermost_list(group, line, has_inner_lists)) {
            const record_kind kind = is_row(group, line) ? RECORD_ROW : RECORD_GROUP;
            sudokuval_pair_record(found, group.from, group.to, kind);
        }
    }

    /* Where each board has its own brackets or tags, the line is their record. */
    if (are_all_apart && !line->is_in_brackets) {
        sudokuval_pair_record(found, first, found->list.count, RECORD_GROUP);
    }
    return is_row(group, line);
}
