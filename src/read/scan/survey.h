/* What the tokens of a run are like, which is what tells its layout. */
#pragma once

#include "read/scan/run.h"

enum {
    MOST_ROW_SEPARATORS = 10 /* around nine rows */
};

typedef struct {
    const cell_run *run;
    bool precedes_text;
    const run_token *first; /* of the tokens that are still in question */
    const run_token *last;
    size_t values;  /* tokens that are not separators */
    size_t singles; /* of those, the ones that spell one cell */
    size_t threes;  /* and those of three characters, but for floats such as 5.0 */
    size_t nines;   /* and of eight to ten */
    number_tally numbers;
    size_t characters;
    size_t separators;
    size_t bars;
    size_t commas;
    size_t tabs;
    char separator;  /* the first that is not a tab, unless all are */
    size_t others;   /* separators that are neither that nor a tab */
    bool has_spaces; /* and nothing else between some values */
} survey;

/* For a run that has tokens. */
survey sudokuval_survey_run(const cell_run *run, bool precedes_text);

cell_group sudokuval_usual_group(const survey *seen);

/* Leaves out ids, ratings and words of one letter at the edges, if a row or a board remains. */
void sudokuval_leave_out_edges(survey *seen, cell_group group);

static inline bool is_mixed(const survey *seen) {
    return seen->others > 0 || seen->has_spaces;
}

/* A row, or whole boards. */
static inline bool is_full_count(size_t count) {
    return count == 9 || (count > 0 && count % SUDOKUVAL_CELLS == 0);
}
