/* The rules in brief, as they stand in one variant. */
#include "games/rithmo/rithmo.h"

static void explain_victory(const condition *goal, arithmo_text *out) {
    const tally *needs = &goal->needs;
    if (goal->grade) {
        arithmo_text_format(out,
                            "- %s: take the enemy's pyramid, then make a triumph that holds %d "
                            "proportion%s\n",
                            goal->name, goal->grade, plural(goal->grade));
        return;
    }
    arithmo_text_format(out, "- %s: take ", goal->name);
    arithmo_text_format(out, needs->men == 1 ? "a man" : needs->men ? "%d men" : "men", needs->men);
    if (needs->sum)
        arithmo_text_format(out, " whose numbers add up to %d", needs->sum);
    if (needs->digits)
        arithmo_text_format(out, " and have %d digits", needs->digits);
    text_add_char(out, '\n');
}

static void explain_triumphs(const rithmo_variant *variant, arithmo_text *out) {
    text_add_char(out, '\n');
    text_add_words(
        out,
        "A triumph is three or four of your men in the enemy's camp whose numbers are in "
        "arithmetic (2 4 6), geometric (4 6 9) or harmonic (3 4 6) proportion. They stand "
        "side by side in order along a rank, file or diagonal; or four stand on the "
        "corners of a 2x2 or 3x3 block. The last must march into place.",
        0);
    text_add_paragraph(
        out,
        variant->proclaiming
            ? "The others must have been proclaimed: once the enemy's pyramid is gone, "
              "a march into his camp may be (typed, it gets a p: d9d11p). Such a placed man "
              "neither "
              "takes nor is taken."
            : "",
        0);
}

void rithmo_explain(const void *opaque, arithmo_text *out) {
    const rithmo_variant *variant = opaque;
    arithmo_text_add(
        out, "The medieval battle of numbers, after Ursula Whitcher's column and Lever and\n"
             "Fulke's book of 1563. Odd moves first.\n\n"
             "MOVING. A march needs a clear path.\n"
             "- A circle (C) marches 1 square diagonally.\n"
             "- A triangle (T) marches exactly 2 along a rank or file.\n"
             "- A square (S) marches exactly 3 along a rank or file.\n"
             "- The pyramid (P) moves as any of its layers. Its number is their sum.\n");
    if (variant->flights)
        arithmo_text_add(out, "A flight jumps: 2 along and 1 aside for a triangle, 3 and 1 for a "
                              "square.\n");
    arithmo_text_add(
        out, "\nCAPTURING. A man reaches the squares that he could march to. After a march, an\n"
             "enemy whom he now reaches falls if the enemy's number is\n"
             "- equal to his own; or\n"
             "- the sum, difference, product or quotient of his and a second man's who also\n"
             "  reaches that enemy");
    if (variant->proportions) {
        arithmo_text_add(out, "; or\n- in ");
        text_add_proportions(out, variant->proportions);
        arithmo_text_add(out, " proportion with theirs");
    }
    arithmo_text_add(
        out, ".\nThe takers stay where they are. If such a capture is there before you move, you\n"
             "may make it by marching onto the victim. A man also falls when a move closes a\n"
             "siege: enemies on all four sides of him, within his stride.\n"
             "A pyramid falls whole to a siege, or to its number by any means but equality.\n"
             "Otherwise it loses a layer whose number is taken. Each layer counts as a man.\n");
    if (variant->prisoners_return)
        arithmo_text_add(out, "A prisoner changes sides, and enters on his captor's back rank.\n");
    arithmo_text_add(out, "\nWINNING. Leave the enemy without a move, or meet one of these:\n");
    for (int i = 0; i < variant->condition_count; i++)
        explain_victory(&variant->conditions[i], out);
    arithmo_text_add(out, "A third repetition, 200 plies without a capture or 2000 in all is a "
                          "draw.\n");
    if (variant->triumph)
        explain_triumphs(variant, out);
}

void rithmo_legend(const void *variant, arithmo_text *out) {
    (void)variant;
    text_add_paragraph(out,
                       "On the board, Odd starts at the top, in brackets. * marks the last move, x "
                       "a man who fell to it, p a placed "
                       "man and, with the aid on, ! a man under threat.",
                       0);
}
