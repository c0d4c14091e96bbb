#include "games/rithmo/arithmetic.h"

const method_words method_table[METHODS] = {
    [NOT_TAKEN] = {""},
    [BY_EQUALITY] = {"equality"},
    [BY_ADDITION] = {"addition", '+', "sum"},
    [BY_SUBTRACTION] = {"subtraction", '-', "difference"},
    [BY_MULTIPLICATION] = {"multiplication", '*', "product"},
    [BY_DIVISION] = {"division", '/', "quotient"},
    [BY_PROPORTION] = {"proportion", ':', "proportion"},
    [BY_POWER] = {"power"},
    [BY_ASSAULT] = {"assault"},
    [BY_SIEGE] = {"siege"},
};

int power_between(int a, int b) {
    int root = MIN(a, b), larger = MAX(a, b);
    if (root < 2)
        return 0;

    int exponent = 2, power = root * root;
    for (; power < larger; power *= root)
        exponent++;
    return power == larger ? exponent : 0;
}

method pair_takes_by_proportion(const rithmo_variant *variant, int a, int b, int number) {
    uint64_t terms[] = {(uint64_t)a, (uint64_t)b, (uint64_t)number};
    if (!sort_different(terms, 3))
        return NOT_TAKEN;
    return progression(terms[0], terms[1], terms[2]) & variant->proportions ? BY_PROPORTION
                                                                            : NOT_TAKEN;
}

method three_take(const rithmo_variant *variant, int a, int b, int c, int number) {
    uint64_t terms[] = {(uint64_t)a, (uint64_t)b, (uint64_t)c, (uint64_t)number};
    if (!sort_different(terms, 4))
        return NOT_TAKEN;

    unsigned kind =
        progression(terms[0], terms[1], terms[2]) & progression(terms[1], terms[2], terms[3]);
    return kind & variant->proportions & (ARITHMETIC | GEOMETRIC) ? BY_PROPORTION : NOT_TAKEN;
}

int pair_yield(const rithmo_variant *variant, int a, int b, int *numbers) {
    int count = 0;
#pragma GCC unroll 4
    for (method how = BY_ADDITION; how <= BY_DIVISION; how++) {
        numbers[count] = pair_makes(how, a, b);
        count += numbers[count] && allows(variant, how);
    }

    if (variant->proportions && a != b)
        count += third_terms(MIN(a, b), MAX(a, b), variant->proportions, numbers + count);
    return count;
}

/* Each operation is undone by one of the four, and a progression is completed alike from any two.
 */
int partners_for(const rithmo_variant *variant, int a, int number, int *partners) {
    int count = 0;
    for (method how = BY_ADDITION; how <= BY_DIVISION; how++) {
        partners[count] = pair_makes(how, a, number);
        method taken =
            partners[count] ? pair_takes(variant, a, partners[count], number) : NOT_TAKEN;
        count += taken != NOT_TAKEN;
    }

    if (variant->proportions && a != number)
        count +=
            third_terms(MIN(a, number), MAX(a, number), variant->proportions, partners + count);
    return count;
}
