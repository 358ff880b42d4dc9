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
    EXPECT("cell-count@2:13 A B",
           "<opensudoku>\n<game data=\"%.80s\"/>\n<game/>\n<game data=\"$A\n<game "
           "data=\"$B\"/></opensudoku>",
           A);
    EXPECT("missing-board@1:1", "<game data=\"%s\"/>", repeated("5", 5000));
    EXPECT_MESSAGE("has no board", "<game data=\"\"/>");
}

TEST(a_cut_file_is_noticed) {
    EXPECT("A error:broken-markup@1:1", "<opensudoku>\n<game data=\"$A\"/>\n");
    EXPECT("A error:broken-markup@1:1", "<opensudoku>\n<game data=\"$A\"/>\n</opens");
}

TEST(comments_inside_markup) {
    EXPECT("A", "<opensudoku><!-- $S --><game data='$A'/></opensudoku>");
    EXPECT("A error:broken-markup@1:1", "<opensudoku><game data='$A'/><!-- $S");
    const char nul[] = "<?xml?><!-- \0 -->";
    assert_string_equal(transcript((feed){.bytes = nul, .size = sizeof nul - 1}, 0),
                        "error:not-text@1:13");
}

TEST(rows_may_have_tags_of_their_own) {
    EXPECT("A", "<?xml?><a>%s</a>", grid(A, "<r>@@@@@@@@@</r>"));
}

TEST(a_list_of_moves_is_no_board) {
    EXPECT("A", "<game data='$A' command_stack='%s'/>", repeated("1|2|3|", 50));
    EXPECT("A B", "<game data='$A' command_stack='$B'/>");
}

TEST(attributes_pair_by_name_and_have_entities) {
    EXPECT("A,S", "<game solution='$S' data='$A'/>");
    EXPECT("A", "<?xml?><a b='[%s]'/>", grid(A, "&quot;@@@@@@@@@&quot;,"));
}

TEST(a_broken_declaration) {
    EXPECT("error:no-board", "<?xml version");
    EXPECT_MESSAGE("found no 9x9 board", "<?xml?><a/>");
}

TEST(a_game_whose_data_is_words_has_no_board) {
    EXPECT("missing-board@1:1 A", "<game data='none'/>\n<game data='$A'/>");
}

TEST(the_root_may_have_a_long_name) {
    const char *name = repeated("root", 30);
    EXPECT("A", "<?xml?><%s><game data='$A'/></%s>", name, name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_is_a_board),
        cmocka_unit_test(all_markup_but_a_comment_is_searched),
        cmocka_unit_test(damaged_games),
        cmocka_unit_test(a_cut_file_is_noticed),
        cmocka_unit_test(comments_inside_markup),
        cmocka_unit_test(rows_may_have_tags_of_their_own),
        cmocka_unit_test(a_list_of_moves_is_no_board),
        cmocka_unit_test(attributes_pair_by_name_and_have_entities),
        cmocka_unit_test(a_broken_declaration),
        cmocka_unit_test(a_game_whose_data_is_words_has_no_board),
        cmocka_unit_test(the_root_may_have_a_long_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
