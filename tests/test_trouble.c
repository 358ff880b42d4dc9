/* Trouble's names and codes. */
#include "base/trouble.h"
#include "support/unit.h"

TEST(each_record_leads_back_to_its_code) {
    const sudokuval_place place = {3, 4};
    for (trouble_code code = TROUBLE_NONE; code <= TROUBLE_READ_FAILED; code++) {
        const sudokuval_record made = sudokuval_trouble(SUDOKUVAL_ERROR, code, place, "%d", 7);
        assert_int_equal(sudokuval_trouble_of(&made), code);
        assert_int_equal(made.trouble_place.column, 4);
        assert_string_equal(made.message, "7");
    }
}

TEST(other_names_are_no_trouble) {
    const sudokuval_record other = {.trouble = "row-conflict"};
    assert_int_equal(sudokuval_trouble_of(&other), TROUBLE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_record_leads_back_to_its_code),
        cmocka_unit_test(other_names_are_no_trouble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
