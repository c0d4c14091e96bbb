/* Capture by siege. The rings are in geometry.h. */
#include "games/rithmo/captures.h"

/* Says whether each line is closed, and gives the besiegers. */
static bool is_closed(const board *b, const siege_line *lines, uint64_t enemies, uint8_t *besiegers,
                      int *count) {
    for (const siege_line *line = lines; line < lines + DIRECTIONS && line->length; line++) {
        int met = first_man_on(b, line);
        if (!(enemies & man_bit(met)) || is_placed(b, b->square[met]))
            return false;
        besiegers[(*count)++] = (uint8_t)met;
    }
    return true;
}

bool besieged(const board *b, int helper, int square, capture *found) {
    int victim = b->at[square];
    for (int ring = 0; ring < RINGS; ring++) {
        uint8_t besiegers[DIRECTIONS];
        int count = 0;
        if (!is_closed(b, siege_lines(b, square, ring), b->army[!side_of(b, victim)], besiegers,
                       &count))
            continue;
        if (count < siege_table[b->variant->siege].fewest ||
            (helper != NOBODY && !memchr(besiegers, helper, (size_t)count)))
            continue;

        *found = capture_of(b, square);
        found->method = BY_SIEGE;
        for (; found->count < count; found->count++) {
            found->takers[found->count] = besiegers[found->count];
            found->from[found->count] = b->square[besiegers[found->count]];
        }
        return true;
    }
    return false;
}
