/* Reading a subtraction set, from a game's name or from a file as people save one. */
#include "arithmo/rules.h"
#include "base/decode.h"
#include "games/heaps/heaps.h"

typedef struct {
    uint64_t *items;
    size_t count, capacity;
} amount_list;

/* A spreadsheet may write 2 as 2.0 or 2.00E+00. */
static bool read_amount(const char *word, uint64_t *amount, arithmo_error *error) {
    char *end;
    double number = strtod(word, &end);
    bool decimal = is_digit(*word) && !word[strspn(word, "0123456789.eE+")] && strpbrk(word, ".+");
    if (!decimal || number > 1e15 || *end || (double)(uint64_t)number != number)
        return arithmo_read_count(word, amount, error);
    *amount = (uint64_t)number;
    return true;
}

static bool add_amount(amount_list *list, const char *word, arithmo_error *error) {
    uint64_t amount;
    if (!read_amount(word, &amount, error))
        return false;
    if (amount == 0)
        return BAD_INPUT(error, "a move must take something, so %s cannot be an amount",
                         QUOTE(word));
    if (list->count == MAX_LISTED)
        return OVER_LIMIT(error, "a set has at most %s amounts, and %s is one more",
                          GROUPED(MAX_LISTED), QUOTE(word));
    if (!reserve(&list->items, &list->capacity, list->count + 1, sizeof amount))
        return no_memory(error);
    list->items[list->count++] = amount;
    return true;
}

static bool add_amounts(amount_list *list, const char *text, arithmo_error *error) {
    arithmo_text word = {0};
    bool ok = true;
    while (ok && next_word(&text, ",;|{}[]()\"'", &word))
        ok = add_amount(list, word.data, error);
    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    return ok;
}

/* Writes the amounts in order, each once, and frees them. */
static bool write_amounts(amount_list *list, bool ok, arithmo_text *out, arithmo_error *error) {
    ok = ok && (list->count ||
                BAD_INPUT(error, "the set is empty: give its amounts, as in 'subtract:1,3,4'"));
    if (ok)
        qsort(list->items, list->count, sizeof *list->items, rising_numbers);
    for (size_t i = 0; ok && i < list->count; i++)
        if (i == 0 || list->items[i] != list->items[i - 1])
            arithmo_text_format(out, "%s%" PRIu64, i ? "," : "", list->items[i]);
    free(list->items);
    return ok && arithmo_text_check(out, error);
}

bool read_amounts(const char *text, arithmo_text *spelt, arithmo_error *error) {
    for (const amount_sequence *sequence = amount_sequences; sequence->name; sequence++)
        if (same_word(text, sequence->name)) {
            arithmo_text_add(spelt, sequence->name);
            return true;
        }
    if (is_letter(*text) || *text == '@')
        return BAD_INPUT(error,
                         "%s is not a list of amounts, nor one of squares, cubes, primes, "
                         "triangular, fibonacci and factorials",
                         QUOTE(text));
    amount_list list = {0};
    return write_amounts(&list, add_amounts(&list, text, error), spelt, error);
}

/* Before the first amount, a line that starts with a word is a header, unless it ends in a list, as
 * "S = {1, 3, 4}" does. */
static const char *after_header(const char *line) {
    const char *first = line + strspn(line, " \t,;|{[(\"'"), *label = strpbrk(line, "=:");
    if (is_digit(*first) || (*first && strchr("+-.", *first) && is_digit(first[1])))
        return line;
    const char *list = label ? label + 1 + strspn(label + 1, " \t") : "";
    return *list && (*label == '=' || strchr("{[(", *list)) ? list : "";
}

typedef struct {
    amount_list list;
    size_t headers, lone_lines, grouped_line, doubtful_line;
    arithmo_quoted grouped, doubtful;
} set_reader;

/* What a spreadsheet leaves in a cell that has lost its number. */
static bool is_lost_number(const char *line) {
    static const char *const marks[] = {"nan",      "n/a",   "na",    "inf",
                                        "infinity", "null",  "#n/a",  "#div/0!",
                                        "#value!",  "#ref!", "#num!", "#name?"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (same_word(skip_spaces(line), marks[i]))
            return true;
    return false;
}

/* Such as 1,200, which is one amount or two. */
static bool looks_grouped(const char *line) {
    line += strspn(line, " \"");
    size_t lead = strspn(line, "0123456789"), at = lead;
    while (line[at] == ',' && strspn(line + at + 1, "0123456789") == 3)
        at += 4;
    return lead >= 1 && lead <= 3 && at > lead && !line[at + strspn(line + at, " \"")];
}

static bool read_line(set_reader *reader, char *line, size_t number, arithmo_error *error) {
    if (is_lost_number(line))
        return BAD_INPUT(error, "%s stands where an amount should", QUOTE(line));
    line[strcspn(line, "#`")] = '\0';
    size_t before = reader->list.count;
    if (!add_amounts(&reader->list, before ? line : after_header(line), error))
        return false;
    reader->lone_lines += reader->list.count == before + 1;
    if (looks_grouped(line))
        reader->grouped_line = number, reader->grouped = arithmo_quote(line);
    if (reader->list.count == 0 && *skip_spaces(line)) {
        reader->doubtful_line = reader->headers++ && strpbrk(line, "0123456789") ? number : 0;
        reader->doubtful = arithmo_quote(line);
    }
    return true;
}

static bool check_clear(const set_reader *reader, arithmo_error *error) {
    if (reader->grouped_line && reader->lone_lines)
        return BAD_INPUT(
            error,
            "line %zu: %s may be one amount or several: drop the commas, or put a space after them",
            reader->grouped_line, reader->grouped.text);
    return !reader->doubtful_line || BAD_INPUT(error,
                                               "line %zu: %s may be a header or an amount: leave "
                                               "only the number, or put # before it",
                                               reader->doubtful_line, reader->doubtful.text);
}

bool arithmo_read_set(const char *bytes, size_t length, arithmo_text *game, arithmo_error *error) {
    arithmo_text text = {0};
    set_reader reader = {{0}};
    arithmo_error cause;
    bool ok = decode_text(bytes, length, &text, error);
    char *line = text.data;
    for (size_t number = 1; ok && line; number++) {
        char *end = strchr(line, '\n');
        line[strcspn(line, "\n")] = '\0';
        ok = read_line(&reader, line, number, &cause) ||
             FAIL(error, cause.code, "line %zu: %s", number, cause.message);
        line = end ? end + 1 : NULL;
    }
    arithmo_text_free(&text);
    arithmo_text_add(game, "subtract:");
    return write_amounts(&reader.list, ok && check_clear(&reader, error), game, error);
}
