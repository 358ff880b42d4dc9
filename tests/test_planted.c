/* The promise: a file with a wrong board in it never passes, wherever that board stands. */
#include <string.h>

#include "support/plant.h"
#include "support/samples.h"
#include "support/unit.h"

/* A good board comes first, so that there is something to pass. */
static void assert_never_passes(uint64_t seed, int containers, int edits, int rounds) {
    static plant made;
    static char file[PLANT_LIMIT + 128];
    rng random = {seed};
    const size_t head = SUDOKUVAL_CELLS + 2;
    memcpy(file, text("$A\n\n"), head);
    assert_true(passes((feed){.bytes = file, .size = head}));
    for (int round = 0; round < rounds; round++) {
        make_plant(&random, containers, edits, &made);
        memcpy(file + head, made.bytes, made.size);
        if (passes((feed){.bytes = file, .size = head + made.size})) {
            fail_msg("this passes:\n%.*s", (int)made.size, made.bytes);
        }
    }
}

TEST(in_any_layout_inside_any_containers) {
    for (int containers = 0; containers <= 4; containers++) {
        assert_never_passes(1, containers, 0, 1500);
    }
}

TEST(after_any_one_edit) {
    for (int containers = 0; containers <= 3; containers++) {
        assert_never_passes(2, containers, 1, 8000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_layout_inside_any_containers),
        cmocka_unit_test(after_any_one_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
