/* OpenSudoku XML. */
#include "support/expect.h"

TEST(each_game_is_a_board) {
    EXPECT_STRICT("A B S",
                  "<?xml version=\"1.0\"?>\n<!DOCTYPE x>\n<opensudoku>\n<name>1 2 > 3</name>\n"
                  "<game data=\"$A\"/><game note='a>b' created_at=\"1\"\n\tdata = '$B' "
                  "></game>\n</opensudoku>\n$S");
    EXPECT("A", "<games><game data=\"$A\" state=\"1\"/></games>");
    EXPECT("A B", "<game data=\"$A\"/>\n<other/>\n</stray>\n$H");
}

TEST(all_markup_but_a_comment_is_searched) {
    EXPECT("B B A", "<!-- <game data=\"$B\"/> -->\n<x><![CDATA[ > <game data=\"$B\"/>]]><gamer "
                    "data=\"$B\"/><game data=\"$A\"/></x>");
}

TEST(damaged_games) {
    EXPECT("cell-count@2:13 missing-board@3:1 broken-markup@4:1 B",
           "<opensudoku>\n<game data=\"%.80s\"/>\n<game/>\n<game data=\"$A\n<game "
           "data=\"$B\"/></opensudoku>",
           A);
    EXPECT("cell-count@1:13", "<game data=\"%s\"/>", repeated("5", 5000));
    EXPECT_MESSAGE("board has 0 cells, expected 81", "<game data=\"\"/>");
}

TEST(a_cut_file_is_noticed) {
    EXPECT("A error:broken-markup@1:1", "<opensudoku>\n<game data=\"$A\"/>\n");
    EXPECT("A broken-markup@3:1", "<opensudoku>\n<game data=\"$A\"/>\n</opens");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_is_a_board),
        cmocka_unit_test(all_markup_but_a_comment_is_searched),
        cmocka_unit_test(damaged_games),
        cmocka_unit_test(a_cut_file_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
