/* Reading words and counts. */
#include "base/base.h"

bool same_word(const char *a, const char *b) {
    while (*a && to_lower(*a) == to_lower(*b))
        a++, b++;
    return !*a && !*b;
}

bool skip_word(const char **text, const char *word) {
    const char *at = *text;
    while (*word && to_lower(*at) == to_lower(*word))
        at++, word++;
    if (*word || is_letter(*at))
        return false;
    *text = skip_spaces(at);
    return true;
}

bool next_word(const char **text, const char *separators, arithmo_text *word) {
    const char *start = *text;
    while (*start && (is_space(*start) || strchr(separators, *start)))
        start++;
    const char *end = start;
    while (*end && !is_space(*end) && !strchr(separators, *end))
        end++;
    arithmo_text_clear(word);
    arithmo_text_add_bytes(word, start, (size_t)(end - start));
    *text = end;
    return end > start && !word->failed;
}

grouped_count group_digits(uint64_t count) {
    char digits[21];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    grouped_count grouped = {""};
    for (int i = 0, at = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            grouped.text[at++] = ',';
        grouped.text[at++] = digits[i];
    }
    return grouped;
}

/* Arithmetic that sticks at UINT64_MAX, so that the size is checked once, after the form. */
static uint64_t times_plus(uint64_t a, uint64_t b, uint64_t c) {
    uint64_t result;
    bool over = __builtin_mul_overflow(a, b, &result) || __builtin_add_overflow(result, c, &result);
    return over ? UINT64_MAX : result;
}

/* Digits, with underscores between any two, or commas between the thousands. */
static bool read_digits(const char **text, uint64_t *value) {
    const char *at = *text;
    size_t run = 0;
    bool commas = false;
    for (*value = 0;; at++) {
        if (is_digit(*at)) {
            *value = times_plus(*value, 10, (uint64_t)(*at - '0'));
            run++;
        } else if (*at == ',' && run > 0 && (commas ? run == 3 : run <= 3)) {
            commas = true;
            run = 0;
        } else if (*at != '_' || run == 0 || !is_digit(at[1])) {
            *text = at;
            return commas ? run == 3 : run > 0;
        }
    }
}

static uint64_t times_power(uint64_t value, uint64_t base, uint64_t exponent) {
    for (uint64_t i = 0; i < MIN(exponent, 64); i++)
        value = times_plus(value, base, 0);
    return value;
}

static bool read_power(const char *at, uint64_t *count) {
    uint64_t exponent, decimals = 0;
    if (!read_digits(&at, count))
        return false;
    if (*at == '.' && is_digit(at[1]))
        for (at++; is_digit(*at); at++, decimals++)
            *count = times_plus(*count, 10, (uint64_t)(*at - '0'));
    char sign = to_lower(*at);
    if (sign != 'e' && sign != '^')
        return !decimals && !*skip_spaces(at);
    at++;
    if (!read_digits(&at, &exponent) || *skip_spaces(at) || decimals > (sign == 'e' ? exponent : 0))
        return false;
    *count = sign == 'e' ? times_power(*count, 10, exponent - decimals)
                         : times_power(1, *count, exponent);
    return true;
}

bool arithmo_read_count(const char *text, uint64_t *count, arithmo_error *error) {
    if (!read_power(skip_spaces(text), count))
        return BAD_INPUT(error, "%s is not a whole number of 0 or more, such as 75, 1e6 or 2^20",
                         QUOTE(text));
    if (*count > INT64_MAX)
        return OVER_LIMIT(error, "%s is too large: the limit is 2^63 - 1", QUOTE(text));
    return true;
}
