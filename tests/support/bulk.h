/* Seeded files of many like records, as the short cut takes them, with at most one fault. */
#ifndef TESTS_BULK_H
#define TESTS_BULK_H

#include "support/plant.h"

typedef enum {
    NO_FAULT,
    CHANGED_GIVEN,  /* a solution has another digit for one given */
    OTHER_SOLUTION, /* or, if its name or place says what it is, has nothing to do with them */
    CONFLICT,
    HIDDEN_BOARD, /* a spoiled one, in a field of free text */
    FAULT_COUNT
} fault;

enum {
    MOST_BULK_RECORDS = 100
};

extern const size_t bulk_form_count;

/* The fault is in one of the records, and is a conflict if the form has no room for it. */
feed make_bulk(rng *random, size_t form, int records, fault wanted);

#endif
