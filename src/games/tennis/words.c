/* Strokes as they are said: "two hundred thirty-five", or digit by digit. */
#include "games/tennis/tennis.h"

#define FIGURES "0123456789"

static const char *const units[] = {"zero",    "one",     "two",       "three",    "four",
                                    "five",    "six",     "seven",     "eight",    "nine",
                                    "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                    "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                   "sixty",  "seventy", "eighty", "ninety"};

void write_spoken(const char *digits, arithmo_text *out) {
    if (strlen(digits) > LONGEST_STROKE) {
        arithmo_text_add(out, digits);
        return;
    }
    int number = (int)strtol(digits, NULL, 10), rest = number % 100;
    if (number >= 1000)
        arithmo_text_format(out, "%s thousand%s", units[number / 1000], number % 1000 ? " " : "");
    if (number % 1000 >= 100)
        arithmo_text_format(out, "%s hundred%s", units[number / 100 % 10], rest ? " " : "");
    if (rest >= 20)
        arithmo_text_format(out, "%s%s%s", tens[rest / 10 - 2], rest % 10 ? "-" : "",
                            rest % 10 ? units[rest % 10] : "");
    else if (rest > 0 || number == 0)
        arithmo_text_add(out, units[rest]);
}

static bool take_word(const char **text, const char *word) {
    if (!skip_word(text, word))
        return false;
    if ((**text == '-' || **text == ',') && is_letter(*skip_spaces(*text + 1)))
        *text = skip_spaces(*text + 1);
    return true;
}

/* One of the words from `first` to before `count`, as its index; or -1. */
static int take_one_of(const char **text, const char *const *words, int first, int count) {
    for (int i = first; i < count; i++)
        if (take_word(text, words[i]))
            return i;
    return -1;
}

/* "six thousand" or "a hundred and", as its value; or 0. */
static int take_multiple(const char **text, const char *word, int scale) {
    const char *at = *text;
    int times = take_word(&at, "a") ? 1 : take_one_of(&at, units, 1, 10);
    if (!take_word(&at, word))
        return 0;
    take_word(&at, "and");
    *text = at;
    return MAX(times, 1) * scale;
}

/* One number below 10,000; or -1. */
static int take_number(const char **text) {
    if (take_word(text, "zero") || take_word(text, "oh") || take_word(text, "nought"))
        return 0;
    int number = take_multiple(text, "thousand", 1000);
    number += take_multiple(text, "hundred", 100);
    int ten = take_one_of(text, tens, 0, (int)COUNT_OF(tens));
    int unit = take_one_of(text, units, 1, ten < 0 ? 20 : 10);
    number += (ten < 0 ? 0 : 20 + 10 * ten) + MAX(unit, 0);
    return number ? number : -1;
}

/* "6281", "6,281" or "6 2 8 1". */
static bool read_figures(const char *text, arithmo_text *digits) {
    size_t run = strspn(text, FIGURES);
    bool grouped = run == 1 && text[1] == ',' && strspn(text + 2, FIGURES) == 3;
    arithmo_text_add_bytes(digits, text, run);
    text += run;
    if (grouped)
        arithmo_text_add_bytes(digits, text + 1, 3), text += 4;
    for (; !grouped && run == 1 && text[0] == ' ' && is_digit(text[1]); text += 2)
        text_add_char(digits, text[1]);
    return !*skip_spaces(text);
}

bool read_spoken(const char *typed, arithmo_text *digits) {
    if (is_digit(*typed))
        return read_figures(typed, digits);
    do {
        int number = take_number(&typed);
        if (number < 0)
            return false;
        text_add_number(digits, (uint64_t)number);
    } while (*typed);
    return true;
}
