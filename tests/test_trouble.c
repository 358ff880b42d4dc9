/* Trouble's names and codes. */
#include "core/trouble.h"
#include "support/unit.h"

static trouble_code code_of(const char *name) {
    return sudokuval_trouble_of(&(sudokuval_record){.trouble = name});
}

TEST(each_name_leads_back_to_its_code) {
    for (trouble_code code = TROUBLE_NONE; code <= TROUBLE_READ_FAILED; code++) {
        assert_int_equal(code_of(sudokuval_trouble_name(code)), code);
    }
}

TEST(other_names_are_no_trouble) {
    assert_int_equal(code_of("row-conflict"), TROUBLE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_name_leads_back_to_its_code),
        cmocka_unit_test(other_names_are_no_trouble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
