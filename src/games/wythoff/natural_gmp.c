#include "games/wythoff/natural.h"

enum { MAX_DIGITS = 100000 };

void natural_init(natural *n, uint64_t value) {
    mpz_init(n);
    if (value)
        natural_set_small(n, value);
}

void natural_free(natural *n) {
    mpz_clear(n);
}

void natural_set(natural *n, const natural *value) {
    mpz_set(n, value);
}

void natural_set_small(natural *n, uint64_t value) {
    mpz_import(n, 1, 1, sizeof value, 0, 0, &value);
}

uint64_t natural_small(const natural *n) {
    uint64_t value = 0;
    if (mpz_sizeinbase(n, 2) > 64)
        return UINT64_MAX;
    mpz_export(&value, NULL, 1, sizeof value, 0, 0, n);
    return value;
}

int natural_compare(const natural *a, const natural *b) {
    return mpz_cmp(a, b);
}

void natural_add(natural *sum, const natural *a, const natural *b) {
    mpz_add(sum, a, b);
}

void natural_add_small(natural *sum, const natural *a, unsigned b) {
    mpz_add_ui(sum, a, b);
}

void natural_distance(natural *distance, const natural *a, const natural *b) {
    mpz_sub(distance, a, b);
    mpz_abs(distance, distance);
}

void natural_times_phi(natural *product, const natural *k) {
    mpz_t root;
    mpz_init(root);
    mpz_mul(root, k, k);
    mpz_mul_ui(root, root, 5);
    mpz_sqrt(root, root);
    mpz_add(product, root, k);
    mpz_fdiv_q_2exp(product, product, 1);
    mpz_clear(root);
}

static bool too_long(const char *text, arithmo_error *error) {
    return OVER_LIMIT(error, "a heap has at most 100,000 digits, and %s has more", QUOTE(text));
}

static bool has_too_many_digits(const natural *n) {
    if (mpz_sizeinbase(n, 10) <= MAX_DIGITS) /* which may be one too many */
        return false;
    mpz_t limit;
    mpz_init(limit);
    mpz_ui_pow_ui(limit, 10, MAX_DIGITS);
    bool over = mpz_cmp(n, limit) >= 0;
    mpz_clear(limit);
    return over;
}

/* Reads the digits before a decimal point or a power sign, and after the point. */
static bool read_significand(natural *n, const char **text, size_t *decimals,
                             arithmo_error *error) {
    arithmo_text digits = {0};
    const char *point = NULL;
    for (; is_digit(**text) || **text == '_' || **text == '.'; ++*text) {
        if (**text == '.')
            point = *text;
        else if (**text != '_')
            text_add_char(&digits, **text);
    }
    *decimals = point ? (size_t)(*text - point - 1) : 0;
    bool ok = arithmo_text_check(&digits, error);
    if (ok)
        mpz_set_str(n, digits.data, 10);
    arithmo_text_free(&digits);
    return ok;
}

/* The form is the same as a count's, so only the size is new here. */
bool natural_read(natural *n, const char *text, arithmo_error *error) {
    uint64_t small, exponent = 0;
    arithmo_error cause;
    if (arithmo_read_count(text, &small, &cause)) {
        natural_set_small(n, small);
        return true;
    }
    if (cause.code != ARITHMO_LIMIT || strchr(text, ','))
        return BAD_INPUT(error, "%s", cause.message);
    const char *at = text;
    size_t decimals;
    if (strlen(text) > (size_t)2 * MAX_DIGITS)
        return too_long(text, error);
    if (!read_significand(n, &at, &decimals, error))
        return false;
    if (*at &&
        (!arithmo_read_count(at + 1, &exponent, NULL) || exponent > (uint64_t)4 * MAX_DIGITS))
        return too_long(text, error);
    if (*at == '^') {
        if ((mpz_sizeinbase(n, 2) - 1) * exponent > (uint64_t)4 * MAX_DIGITS)
            return too_long(text, error);
        mpz_pow_ui(n, n, (unsigned long)exponent);
    } else {
        mpz_t scale;
        mpz_init(scale);
        mpz_ui_pow_ui(scale, 10, (unsigned long)(exponent - decimals));
        mpz_mul(n, n, scale);
        mpz_clear(scale);
    }
    return !has_too_many_digits(n) || too_long(text, error);
}

void natural_write(const natural *n, arithmo_text *out) {
    char *digits = malloc(mpz_sizeinbase(n, 10) + 2);
    if (digits)
        arithmo_text_add(out, mpz_get_str(digits, 10, n));
    else
        out->failed = true;
    free(digits);
}
