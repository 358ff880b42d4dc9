/* Assertions on what the reader makes of an input, whole and in small reads.
 *
 * What it gives is written as words: a board by its name in samples.h or by its cells, a pair as
 * A,S, damage as cell-count@3:1, and other trouble as error:no-board or warning:stray-text@2:1. */
#ifndef TESTS_EXPECT_H
#define TESTS_EXPECT_H

#include "support/feed.h"
#include "support/samples.h"
#include "support/unit.h"

const char *transcript(feed input, sudokuval_options options);

/* The message of the first trouble, or "". */
const char *first_message(feed input);

/* The rest of the arguments make the input, as for text(). */
#define EXPECT(records, ...) assert_string_equal(transcript(feed_of(text(__VA_ARGS__)), 0), records)

#define EXPECT_STRICT(records, ...)                                                                \
    assert_string_equal(transcript(feed_of(text(__VA_ARGS__)), SUDOKUVAL_STRICT), records)

#define EXPECT_MESSAGE(words, ...)                                                                 \
    assert_string_equal(or_just(words, first_message(feed_of(text(__VA_ARGS__)))), words)

/* `part` if `whole` holds it, so that a failure shows the whole. */
const char *or_just(const char *part, const char *whole);

#endif
