/* Boards and pairs on one line. */
#include <string.h>

#include "support/expect.h"

static const char *separated(const char *board, const char *pattern) {
    const char *all = grid(board, pattern);
    return replaced(text("%s!", all), text("%c!", pattern[strlen(pattern) - 1]), "");
}

TEST(a_board_among_other_fields) {
    EXPECT("A B S T A B", "  $A  \n00ab12cd $B 7.2\nqz:$S#easy\n'$T'|name\n\t$A\nPuzzle #3 `$B`");
    EXPECT("A", "%s $A %s", repeated("7", 39), repeated("-", 60));
    EXPECT("A", "$A {\"rating\": [1, [2]]}");
    EXPECT("A", "[2024-01-05 12:00] $A");
}

TEST(a_comment_after_a_board_holds_none) {
    EXPECT("A A", "$A # from $B\n$A 7.2 // from $B");
    EXPECT("A,S", "$A,set #3,$S");
}

TEST(a_board_of_separate_cells) {
    const char *const patterns[] = {
        "@,@,@,@,@,@,@,@,@,", "@ @ @ @ @ @ @ @ @ ", "@@@@@@@@@/",
        "@@@@@@@@@ ",         "@@@@@@@@@,",         "@,@,@,@,@,@,@,@,@;",
        "@ @ @ @ @ @ @ @ @|", "@@@ @@@ @@@/",       "@\t@\t@\t@\t@\t@\t@\t@\t@\t"};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        EXPECT("A", "%s", separated(A, patterns[i]));
        EXPECT("A", "%s # and a separator at the end", grid(A, patterns[i]));
    }
    EXPECT("A", "%s", replaced(separated(A, patterns[0]), ".", ""));
    EXPECT("A", "%s", replaced(separated(A, patterns[5]), ".", ""));
    EXPECT("A,S", "%s%s", replaced(grid(A, patterns[0]), ".", ""), separated(S, patterns[0]));
}

TEST(separators_cannot_hide_a_shift) {
    EXPECT("uneven-rows@1:10", "%.8s/%.10s/%s", A, A + 8, rows(A, 2, 9, "@@@@@@@@@/"));
    const char *fields = replaced(separated(A, "@,@,@,@,@,@,@,@,@;"), ".", "");
    EXPECT("uneven-rows@1:9", "%s", with(with(fields, 8, ";"), 9, ","));
    EXPECT("cell-count@1:1", "6,,%s", separated(S, "@,@,@,@,@,@,@,@,@,") + 2);
    EXPECT("cell-count@1:1", "%s",
           rows(replaced(A, ".", "0"), 0, 3, "@.0 @.0 @.0 @.0 @.0 @.0 @.0 @.0 @.0 "));
    EXPECT("bad-cell@1:163", "%s%s", grid(A, "@ @ @ @ @ @ @ @ @ "),
           grid(with(S, 0, "k"), "@ @ @ @ @ @ @ @ @ "));
}

TEST(pairs) {
    EXPECT("A,S B,T A", "$A $S\n$B:1:$T\n$A:0");
    EXPECT("cell-count@1:83", "$A %.80s", S);
    EXPECT("bad-cell@1:1", "%s %.80s", with(A, 0, "k"), S);
    EXPECT("too-many-boards@1:165 B", "$A $S $T $B\n$B");
}

TEST(a_board_in_groups_is_read_among_other_fields) {
    EXPECT("A,S", "$A %s easy", grid(S, "@@@ @@@ @@@ "));
    EXPECT("A,S", "%s$S", grid(A, "@ @ @ @ @ @ @ @ @ "));
    EXPECT("A", "Puzzle %s", grid(A, "@ @ @ @ @ @ @ @ @ "));
    EXPECT("cell-count@1:83", "$A %s", rows(S, 0, 5, "@@@@@@@@@ "));
    EXPECT("A", "$A %s", repeated("0.123456 11.9 ", 12));
}

TEST(damage_costs_only_its_own_line) {
    EXPECT("A cell-count@2:1 cell-count@3:1 bad-cell@4:41 cell-count@5:6 B",
           "$A\n%.80s\n$A5\n%s\n%s\n$B", A, with(A, 40, "a"), with(A, 3, "!!"));
    EXPECT("A cell-count@2:1 cell-count@3:1 B", "$A\n%.30s\n%.12s\n5\n$B", A, A);
    EXPECT("bad-cell@1:1", "%s", replaced(A, ".", "e"));
    EXPECT_MESSAGE("board has 80 cells, expected 81", "%.80s", A);
    /* Just over three rows, which is enough to be a board's remnant whatever slips it has. */
    EXPECT("A cell-count@2:1 B", "$A\n.....8...9a7....b.3a591.82..\n$B");
}

TEST(a_plus_may_mark_placed_digits) {
    const char *played = replaced(replaced(A, "1", "+1"), "8", "+8");
    EXPECT("A", ":0000:x:%s:::", played);
    EXPECT("S", "%s", replaced(S, "6", "+6"));
    EXPECT("cell-count@1:1", "%s", played + 1);
    EXPECT("A,S", "?p=%s%s", grid(replaced(A, ".", "0"), repeated("@+", 9)),
           grid(S, repeated("@+", 9)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_among_other_fields),
        cmocka_unit_test(a_comment_after_a_board_holds_none),
        cmocka_unit_test(a_board_of_separate_cells),
        cmocka_unit_test(separators_cannot_hide_a_shift),
        cmocka_unit_test(pairs),
        cmocka_unit_test(a_board_in_groups_is_read_among_other_fields),
        cmocka_unit_test(damage_costs_only_its_own_line),
        cmocka_unit_test(a_plus_may_mark_placed_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
