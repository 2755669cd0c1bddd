#include <limits.h>

#include "base/random.h"
#include "unit.h"

/* The worst that a pipe can do. */
static size_t read_one_byte(void *context, char *into, size_t size, Error *error) {
    (void)size;
    return source_from_span(context).read(context, into, 1, error);
}

static void assert_lines(Span bytes, const char *expected) {
    for (int trickle = 0; trickle <= 1; trickle++) {
        Span rest = bytes;
        Lines lines =
            lines_open(trickle ? (Source){read_one_byte, &rest} : source_from_span(&rest), 100);
        Buffer joined = {0};
        buffer_printf(&joined, "|");
        for (Span line; lines_take(&lines, &line);) {
            buffer_printf(&joined, "%.*s|", SPAN_ARGS(line));
        }
        assert_string_equal(joined.bytes, expected);
        assert_false(error_is_set(&lines.error));
        buffer_free(&joined);
        lines_close(&lines);
    }
}

#define BYTES(literal) ((Span){literal, sizeof(literal) - 1})

TEST(every_kind_of_line_end_ends_a_line) {
    assert_lines(BYTES("a\nb\r\nc\rd\r\n\r\ne"), "|a|b|c|d||e|");
    assert_lines(BYTES(""), "|");
    assert_lines(BYTES("\n"), "||");
}

TEST(byte_order_marks_go_and_utf16_is_converted) {
    assert_lines(BYTES("\xEF\xBB\xBF#█\n"), "|#█|");
    assert_lines(BYTES("\xFF\xFE#\0\x88\x25\r\0\n\0x\0"), "|#█|x|");
    assert_lines(BYTES("\xFE\xFF\0#\x25\x88\0\n"), "|#█|");
}

TEST(pasted_characters_become_what_was_meant) {
    assert_lines(BYTES("#11…2#\n#\xC2\xA0#\n\x1A"), "|#11...2#|# #|");
}

static size_t read_forever(void *context, char *into, size_t size, Error *error) {
    (void)error;
    *(size_t *)context += size;
    memset(into, '#', size);
    return size;
}

TEST(an_endless_line_is_refused_after_one_read) {
    size_t served = 0;
    Lines lines = lines_open((Source){read_forever, &served}, 4096);
    Span line;
    assert_false(lines_take(&lines, &line));
    assert_contains(lines.error.text, "4096 bytes");
    assert_true(served <= 1 << 16);
    lines_close(&lines);
}

TEST(lines_before_binary_data_are_still_read) {
    Span bytes = BYTES("good\nb\0d\n");
    Lines lines = lines_open(source_from_span(&bytes), 100);
    Span line;
    assert_false(lines_peek(&lines, 1, &line));
    assert_int_equal(lines.error.line, 2);
    assert_true(lines_take(&lines, &line) && span_equals(line, "good"));
    lines_close(&lines);
}

TEST(messages_hold_only_printable_text) {
    Error error;
    error_set(&error, 1, "%s", "a\033[2J \xC2\x9B \xFF \xC0\x80 \xED\xA0\x80 é█ \xE2\x96");
    assert_string_equal(error.text, "a?[2J ? ? ?? ??? é█ ??");
}

TEST(huge_numbers_saturate_and_other_text_is_no_number) {
    int value = 0;
    assert_true(span_to_int(span_of("-99999999999999999999999"), &value));
    assert_int_equal(value, -INT_MAX);
    assert_false(span_to_int(span_of("1x"), &value));
    assert_false(span_to_int(span_of("-"), &value));
    uint64_t large = 0;
    assert_true(span_to_u64(span_of("18446744073709551615"), &large));
    assert_false(span_to_u64(span_of("18446744073709551616"), &large));
}

TEST(random_numbers_are_those_of_splitmix64) {
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_end_ends_a_line),
        cmocka_unit_test(byte_order_marks_go_and_utf16_is_converted),
        cmocka_unit_test(pasted_characters_become_what_was_meant),
        cmocka_unit_test(an_endless_line_is_refused_after_one_read),
        cmocka_unit_test(lines_before_binary_data_are_still_read),
        cmocka_unit_test(messages_hold_only_printable_text),
        cmocka_unit_test(huge_numbers_saturate_and_other_text_is_no_number),
        cmocka_unit_test(random_numbers_are_those_of_splitmix64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
